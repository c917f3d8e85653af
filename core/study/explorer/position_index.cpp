#include "core/study/explorer/position_index.hpp"

#include "core/study/explorer/position_walk.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace cinque {
namespace {

void count_game(GameCounts& counts, const ExploredGame& found) {
    if (found.is_variation) {
        ++counts.variations;
        return;
    }
    ++counts.games;
    counts.black_wins += found.game->result == Result::black_wins ? 1U : 0U;
    counts.draws += found.game->result == Result::draw ? 1U : 0U;
    counts.white_wins += found.game->result == Result::white_wins ? 1U : 0U;
}

// Adds up what was played in one position. A game's finds must come together, its main line first.
class MoveCounter {
public:
    MoveCounter(int size, const std::vector<Symmetry>& own_symmetries)
        : size_(size), group_at_(static_cast<std::size_t>(size * size)), groups_(group_at_.size()) {
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                std::size_t& group = group_at_[cell({x, y})] = cell({x, y});
                for (const Symmetry symmetry : own_symmetries) {
                    group = std::min(group, cell(apply(symmetry, Point{x, y}, size)));
                }
            }
        }
        exploration_.is_symmetric = own_symmetries.size() > 1;
    }

    void reserve(std::size_t games) { exploration_.games.reserve(games); }

    void add(const ExploredGame& found, bool is_turned) {
        if (exploration_.games.empty() || exploration_.games.back().game != found.game) {
            exploration_.games.push_back(found);
            count_game(exploration_.counts, found);
        }
        if (!found.next) {
            return;
        }
        Group& group = groups_[group_at_[cell(*found.next)]];
        if (group.last_game == nullptr || (group.is_named_by_turned_game && !is_turned)) {
            group.move.point = *found.next;
            group.is_named_by_turned_game = is_turned;
        }
        if (std::exchange(group.last_game, found.game) != found.game) {
            count_game(group.move.counts, found);
        }
    }

    Exploration finish() && {
        for (const Group& group : groups_) {
            if (group.last_game != nullptr) {
                exploration_.moves.push_back(group.move);
            }
        }
        std::ranges::sort(exploration_.moves, [](const ExploredMove& a, const ExploredMove& b) {
            return std::tie(b.counts.games, b.counts.variations, a.point) <
                   std::tie(a.counts.games, a.counts.variations, b.point);
        });
        return std::move(exploration_);
    }

private:
    // The points that the position's own symmetries take to each other.
    struct Group {
        ExploredMove move;
        const IndexedGame* last_game = nullptr;
        bool is_named_by_turned_game = false;
    };

    [[nodiscard]] std::size_t cell(Point point) const {
        const int index = point.y * size_ + point.x;
        return static_cast<std::size_t>(index);
    }

    int size_;
    std::vector<std::size_t> group_at_; // For each cell, the first cell of its group.
    std::vector<Group> groups_;         // By their first cell.
    Exploration exploration_;
};

} // namespace

IndexedGame summary_of(const Record& record, std::uint32_t file, std::uint32_t place) {
    const Header& header = record.header;
    int moves = 0;
    for (std::optional node = root_node; node; node = record.first_child(*node)) {
        moves += record.move(*node) ? 1 : 0;
    }
    return {.file = file,
            .place = place,
            .size = header.size,
            .moves = moves,
            .result = record.outcome().result,
            .black = header.black,
            .white = header.white,
            .date = header.date,
            .event = header.event};
}

void PositionIndex::add(const Record& record, std::uint32_t file, std::uint32_t place) {
    const auto game = static_cast<std::uint32_t>(games_.size());
    games_.push_back(summary_of(record, file, place));
    walk_positions(record, [this, game](const VisitedPosition& position) {
        const auto stones = static_cast<std::size_t>(position.stones);
        entries_.resize(std::max(entries_.size(), stones + 1));
        const Point next = position.next.value_or(Point{-1, -1});
        entries_[stones].push_back({.key = position.key.value(position.to_move),
                                    .game = game,
                                    .x = static_cast<std::int8_t>(next.x),
                                    .y = static_cast<std::int8_t>(next.y),
                                    .to_standard = position.key.to_standard(),
                                    .is_variation = !position.is_main_line});
    });
}

Exploration explore(std::span<const PositionIndex* const> indexes, const Position& position) {
    const PositionKey key(position);
    const std::uint64_t wanted = key.value(position.to_move());
    const std::size_t stones = position.stones().size();
    const Symmetry to_standard = key.to_standard();
    const Symmetry from_standard = inverse(to_standard);
    const int size = position.size();
    MoveCounter counter(size, key.own_symmetries());
    const auto entries_of = [stones](const PositionIndex* index) {
        using Entries = std::span<const PositionIndex::Entry>;
        return stones < index->entries_.size() ? Entries(index->entries_[stones]) : Entries();
    };
    std::ptrdiff_t finds = 0;
    for (const PositionIndex* index : indexes) {
        finds += std::ranges::count(entries_of(index), wanted, &PositionIndex::Entry::key);
    }
    counter.reserve(static_cast<std::size_t>(finds));
    for (std::uint32_t number = 0; number < indexes.size(); ++number) {
        const PositionIndex& index = *indexes[number];
        for (const PositionIndex::Entry& entry : entries_of(&index)) {
            if (entry.key != wanted) {
                continue;
            }
            ExploredGame found{&index.games_[entry.game], number, entry.is_variation, {}};
            if (entry.x >= 0) {
                const Point standard = apply(entry.to_standard, Point{entry.x, entry.y}, size);
                found.next = apply(from_standard, standard, size);
            }
            counter.add(found, entry.to_standard != to_standard);
        }
    }
    return std::move(counter).finish();
}

} // namespace cinque
