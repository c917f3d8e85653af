#include "core/play/scoresheet.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <limits>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t end_of_line = std::numeric_limits<std::size_t>::max();

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 16> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now))};
}

std::string recorded_name(const Seat& seat) {
    return seat.player ? seat.player->info.name : "";
}

} // namespace

Scoresheet::Scoresheet(Table& table) : table_(table) {
    table.listen([this](TableEvent event) {
        if (record_ && event == TableEvent::moved) {
            add_last_move();
        }
    });
}

Game Scoresheet::open(Record record, NodeId node, bool has_new_moves) {
    record_ = std::move(record);
    has_new_moves_ = has_new_moves;
    return take_line(node, end_of_line);
}

void Scoresheet::close() {
    record_.reset();
    has_new_moves_ = false;
    table_.limit_play(Table::every_cursor);
}

Record Scoresheet::record() const {
    if (record_) {
        return *record_;
    }
    Record record(table_.game());
    record.header.black = recorded_name(table_.seats().black);
    record.header.white = recorded_name(table_.seats().white);
    record.header.date = today();
    return record;
}

NodeId Scoresheet::last_node() const {
    return record_ ? line_.nodes.back() : root_node;
}

std::vector<Variation> Scoresheet::variations() const {
    std::vector<Variation> found;
    if (record_) {
        for (const NodeId node : record_->variations(line_.nodes[table_.game().cursor()])) {
            const std::optional<Move> move = record_->move(node);
            if (move && table_.game().board().is_free(move->point)) {
                found.push_back({move->point, node});
            }
        }
    }
    if (found.size() == 1 && table_.game().can_redo()) {
        found.clear();
    }
    return found;
}

void Scoresheet::follow(const Variation& variation) {
    Game game = take_line(variation.node, end_of_line);
    const auto place = std::find(line_.nodes.begin(), line_.nodes.end(), variation.node);
    game.go_to(static_cast<std::size_t>(place - line_.nodes.begin()));
    table_.follow(std::move(game));
}

void Scoresheet::step(int moves) {
    const Game& game = table_.game();
    if (record_ && moves < 0 && !game.can_undo() && line_.earlier) {
        table_.follow(take_line(*line_.earlier, end_of_line));
    } else if (record_ && moves > 0 && !game.can_redo() && line_.later) {
        table_.follow(take_line(*line_.later, 0));
    } else {
        table_.go_by(moves);
    }
}

void Scoresheet::choose_rule(Rule rule) {
    if (record_) {
        record_->header.choose_rule(rule);
        table_.follow(take_line(last_node(), table_.game().cursor()));
    }
}

Game Scoresheet::take_line(NodeId node, std::size_t cursor) {
    line_ = record_->line(node);
    table_.limit_play(line_.playable_cursors);
    Game game = line_.game;
    game.go_to(cursor);
    return game;
}

void Scoresheet::add_last_move() {
    const Game& game = table_.game();
    const NodeId before = line_.nodes[game.cursor() - 1];
    const std::vector<NodeId> known = record_->variations(before);
    const NodeId node = record_->play(before, game.position().stones().back());
    has_new_moves_ = has_new_moves_ || std::find(known.begin(), known.end(), node) == known.end();
    table_.replace_continuation(take_line(node, game.cursor()));
}

} // namespace cinque
