// Edits, undos and saves in a seeded random order. Undo and Redo must give back the very record and
// place, a save must read back whole, and no edit may touch what Cinque does not use.
#include "core/study/edits.hpp"
#include "core/study/tree_layout.hpp"
#include "core/text/error.hpp"
#include "tests/core/study/studies.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

namespace cinque::test {
namespace {

// XN names each node, so that its other unused properties can be checked wherever it has gone.
constexpr std::array foreign_studies{
    "(;GM[4]SZ[7]XN[0]GN[A \\] name]KM[0];B[dd]XN[1]BL[59.5](;W[cc]XN[2]N[one][two]LB[aa:x]"
    ";B[ee]XN[3]HO[1]C[Note])(;W[ce]XN[4]TR[aa:bb]XY[aa]AR[aa:gb])(;W[bb]XN[5];B[dd]XN[6]))",
    "(;GM[4]SZ[6]XN[0]RE[W+R]AB[aa][bb]AW[cd]PL[W];W[ab]XN[1];XN[2]C[Between]MA[ff]FG[259:]"
    "(;B[]XN[3];W[ac]XN[4]TE[1];AE[aa]XN[5];B[ee]XN[6])(;B[fa]XN[7];B[fb]XN[8]V[0.5]))",
    "(;GM[4]SZ[5]XN[0]RU[Renju]RE[Void]US[somebody];B[cc]XN[1]DM[1])"};

constexpr std::array unused_ids{"XN", "GN", "KM", "BL", "N", "HO", "XY", "FG", "V", "US", "DM"};

// All that a record holds, in a form that has no ids, and no order where that means nothing.
std::string contents_of(const Record& record) {
    const Header& header = record.header;
    std::string text = header.black + '|' + header.white + '|' + header.event + '|' + header.date +
                       '|' + std::to_string(static_cast<int>(record.outcome().result)) +
                       std::to_string(static_cast<int>(record.outcome().ending));
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        const Annotation& annotation = record.annotation(*node);
        const auto spelt = [](Move move) {
            return std::to_string(move.point.x) + ',' + std::to_string(move.point.y) + ',' +
                   std::to_string(static_cast<int>(move.stone));
        };
        std::multiset<std::string> parts{"C " + annotation.comment,
                                         "move " + spelt(record.move(*node).value_or(Move{})),
                                         "turn " + spelt({{}, annotation.to_move})};
        for (const Move& stone : annotation.set_up) {
            parts.insert("stone " + spelt(stone));
        }
        for (const Property& property : annotation.properties) {
            for (const std::string& value : property.values) {
                parts.insert(property.id + ' ' + turned_value(record, property.id, value));
            }
        }
        text += record.first_child(*node) ? "\nparent" : "\nleaf";
        text += record.next_sibling(*node) ? " and" : " last";
        for (const std::string& part : parts) {
            text += '|' + part;
        }
    }
    return text;
}

std::map<std::string, std::vector<std::vector<std::string>>> unused_in(const Record& record) {
    std::map<std::string, std::vector<std::vector<std::string>>> found;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        for (const char* id : unused_ids) {
            if (const std::optional<std::string> name = record.property(*node, "XN")) {
                found[*name].push_back(record.values(*node, id));
            }
        }
    }
    return found;
}

class RandomEdits : public testing::TestWithParam<std::uint64_t> {
protected:
    void act() {
        const std::size_t lot = random_.below(100);
        if (lot < 20) {
            go_to_cell(tree_, random_.pick(lay_out_tree(tree_).cells).node);
        } else if (lot < 75) {
            edit();
        } else if (lot < 88) {
            take_step(done_, undone_, &GameTree::undo_edit);
        } else if (lot < 98) {
            take_step(undone_, done_, &GameTree::redo_edit);
        } else {
            tree_ = study_of(write_game(tree_.record(), Format::sgf));
            done_.clear();
            undone_.clear();
        }
    }

    void check() const {
        const Record& record = tree_.record();
        ASSERT_EQ(contents_of(study_of(write_game(record, Format::sgf)).record()),
                  contents_of(record));
        auto expected = unused_;
        std::erase_if(expected, [this](const auto& node) { return deleted_.contains(node.first); });
        auto held = unused_in(record);
        std::erase_if(held, [this](const auto& node) {
            return deleted_.contains(node.first) && node.second == unused_.at(node.first);
        });
        ASSERT_EQ(held, expected);
        ASSERT_EQ(tree_.can_undo_edit(), !done_.empty());
        ASSERT_EQ(tree_.can_redo_edit(), !undone_.empty());
        check_layout();
    }

    int edits = 0;

private:
    struct Moment {
        std::string contents;
        NodeId node = root_node;
        std::uint64_t version = 0;

        friend bool operator==(const Moment&, const Moment&) = default;
    };
    using Steps = std::vector<std::pair<Moment, Moment>>; // From, and to.

    [[nodiscard]] Moment now() const {
        return {contents_of(tree_.record()), tree_.node(), tree_.version()};
    }

    void edit() {
        const Moment before = now();
        try {
            random_.below(3) == 0 ? add_moves() : tree_.apply(random_edit());
        } catch (const Error&) {
            ASSERT_EQ(now(), before);
        }
        if (tree_.version() == before.version) {
            ASSERT_EQ(now().contents, before.contents);
            return;
        }
        done_.emplace_back(now(), before);
        undone_.clear();
        ++edits;
    }

    void take_step(Steps& steps, Steps& opposite_steps, void (GameTree::*take)()) {
        (tree_.*take)();
        if (!steps.empty()) {
            const auto [from, to] = steps.back();
            steps.pop_back();
            opposite_steps.emplace_back(to, from);
            ASSERT_EQ(now().contents, to.contents);
            ASSERT_EQ(now(), to);
        }
    }

    void add_moves() {
        std::vector<Point> moves(1 + random_.below(3));
        std::ranges::generate(moves, [this] { return random_point(); });
        tree_.add_line(moves);
    }

    Edit random_edit() {
        const Record& record = tree_.record();
        const std::array<std::function<Edit()>, 10> makers{
            [&] { return promote_line(tree_); },
            [&] { return shift_variation(tree_, random_.below(2) == 0 ? Shift::up : Shift::down); },
            [&] { return deletion(); },
            [&] { return write_comment(tree_, random_text()); },
            [&] { return toggle_letter(tree_, random_point()); },
            [&] { return set_label_at(tree_, random_point(), random_text()); },
            [&] {
                return toggle_shape(tree_, random_point(),
                                    static_cast<MarkupKind>(random_.below(4)));
            },
            [&] {
                return verdict_edit(record, tree_.node(),
                                    static_cast<MoveVerdict>(random_.below(7)));
            },
            [&] {
                const Outcome outcome = random_.pick(std::array{
                    Outcome(), Outcome{Result::draw}, Outcome{Result::black_wins, Ending::time}});
                return change_details(
                    record, {random_text(), random_text(), random_text(), random_text(), outcome});
            },
            [&] { return Edit{random_.pick(all_symmetries)}; }};
        return random_.pick(makers)();
    }

    // Notes the named nodes that may be missing from now on.
    Edit deletion() {
        const Record& record = tree_.record();
        for (NodeId node = root_node; node < record.node_count(); ++node) {
            for (NodeId above = node; above != root_node; above = *record.parent(above)) {
                if (above == tree_.node()) {
                    deleted_.insert(record.property(node, "XN").value_or(""));
                }
            }
        }
        return delete_move(tree_);
    }

    Point random_point() {
        const auto size = static_cast<std::size_t>(tree_.record().header.size);
        return {static_cast<int>(random_.below(size)), static_cast<int>(random_.below(size))};
    }

    std::string random_text() {
        constexpr std::array pieces{"]", "[",  "\\", "(;", ";B[aa]", ")",
                                    ":", "\n", " ",  "é",  "表",     "a"};
        std::string text;
        for (std::size_t left = random_.below(5); left > 0; --left) {
            text += random_.pick(pieces);
        }
        return text;
    }

    void check_layout() const {
        const TreeLayout layout = lay_out_tree(tree_);
        std::set<std::pair<int, int>> places;
        for (const TreeCell& cell : layout.cells) {
            ASSERT_TRUE(places.emplace(cell.column, cell.row).second);
        }
        for (const TreeCell& cell : layout.cells) {
            ASSERT_TRUE(cell.column == 0 || places.contains({cell.column - 1, cell.parent_row}));
        }
        ASSERT_EQ(layout.cells.at(layout.current).node, tree_.node());
    }

    Random random_{GetParam()};
    GameTree tree_ = study_of(foreign_studies.at(GetParam() % foreign_studies.size()));
    const decltype(unused_in(Record())) unused_ = unused_in(tree_.record());
    std::set<std::string> deleted_;
    Steps done_;
    Steps undone_;
};

TEST_P(RandomEdits, AreUndoneExactlyAndRoundTripThroughSgf) {
    for (int step = 0; step < scaled(150); ++step) {
        ASSERT_NO_FATAL_FAILURE(act()) << "at step " << step;
        ASSERT_NO_FATAL_FAILURE(check()) << "after step " << step;
    }
    EXPECT_GT(edits, 30);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range<std::uint64_t>(0, 9));

} // namespace
} // namespace cinque::test
