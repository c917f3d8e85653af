#include "core/players/protocol/request_writer.hpp"

#include "core/game/notation.hpp"
#include "core/game/rules.hpp"
#include "core/players/ask.hpp"
#include "core/players/protocol/vocabulary.hpp"

#include <algorithm>
#include <utility>

namespace cinque::protocol {
namespace {

// At least 1, because engines take 0 for "unchanged" or for "no limit".
std::string engine_time(Milliseconds time) {
    return std::to_string(std::clamp<std::int64_t>(time.count(), 1, unlimited_time_left));
}

void add_board(std::vector<std::string>& lines, const char* command,
               const std::vector<Move>& stones, const Position& position) {
    lines.emplace_back(command);
    for (const auto& [point, stone] : stones) {
        lines.push_back(to_wire(point, position.size()) +
                        (stone == position.to_move() ? ",1" : ",2"));
    }
    lines.emplace_back("DONE");
}

} // namespace

RequestWriter::RequestWriter(const Position& position, OptionValues fixed, bool is_extended)
    : size_(position.size()), rule_(position.rule()), fixed_(std::move(fixed)),
      is_extended_(is_extended), childs_position_(Position(size_, rule_)) {}

std::vector<std::string> RequestWriter::opening_lines() {
    std::vector<std::string> lines;
    tell(lines, "rule", std::to_string(rule_number(rule_)));
    for (const auto& [key, value] : fixed_) {
        lines.push_back(info_line(key, value));
    }
    return lines;
}

bool RequestWriter::can_reach(const Position& position) const {
    return is_extended_ || (childs_position_ && childs_position_->stones().empty()) ||
           is_next_turn(position);
}

void RequestWriter::note_restart() {
    childs_position_ = Position(size_, rule_);
    game_time_ = {};
    told_.erase("timeout_turn");
    told_.erase("timeout_match");
}

std::vector<std::string> RequestWriter::info_lines(const Request& request, Reporting reporting) {
    const Position& position = request.position;
    std::vector<std::string> lines;
    tell(lines, "rule", std::to_string(rule_number(position.rule())));
    if (is_extended_) {
        tell(lines, "cinque_seed", std::to_string(request.seed));
        tell(lines, "cinque_to_move", side_id(position.to_move()));
        tell(lines, "cinque_limits", format_limits(request.limits));
        tell(lines, "cinque_reports", reporting == Reporting::none ? "0" : "1");
        tell(lines, "cinque_excluded",
             request.excluded.empty() ? "none" : to_wire(request.excluded, size_));
    } else {
        tell_standard_limits(lines, request.limits);
        if (reporting != Reporting::none) {
            tell(lines, "SHOW_DETAIL", "2");
        }
    }
    return lines;
}

std::vector<std::string> RequestWriter::swap2_lines(const Request& request, Reporting reporting,
                                                    Swap2Dialect dialect) {
    std::vector<std::string> lines = info_lines(request, reporting);
    lines.emplace_back("SWAP2BOARD");
    for (const auto& [point, stone] : request.position.stones()) {
        const char* const colour = stone == Stone::black ? ",1" : ",2";
        lines.push_back(to_wire(point, size_) + (dialect == Swap2Dialect::coloured ? colour : ""));
    }
    lines.emplace_back("DONE");
    childs_position_.reset();
    return lines;
}

std::vector<std::string> RequestWriter::request_lines(const Request& request, Reporting reporting) {
    const Position& position = request.position;
    std::vector<std::string> lines = info_lines(request, reporting);
    if (reporting == Reporting::by_yixin && request.limits.lines > 1) {
        add_board(lines, "YXBOARD", in_turns(position), position);
        lines.push_back("YXNBEST " + std::to_string(request.limits.lines));
    } else if (position.stones().empty()) {
        lines.emplace_back("BEGIN");
    } else if (is_next_turn(position)) {
        lines.push_back("TURN " + to_wire(position.stones().back().point, size_));
    } else {
        // Some engines ignore whose stone it is, and count on the order.
        add_board(lines, "BOARD", is_extended_ ? position.stones() : in_turns(position), position);
    }
    childs_position_.reset();
    return lines;
}

void RequestWriter::note_answer(const Position& asked, Point move) {
    if (asked.board().is_free(move)) {
        childs_position_ = asked;
        childs_position_->play(move);
    }
}

bool RequestWriter::is_next_turn(const Position& position) const {
    const std::vector<Move>& stones = position.stones();
    return childs_position_ && stones.size() == childs_position_->stones().size() + 1 &&
           std::equal(stones.begin(), stones.end() - 1, childs_position_->stones().begin()) &&
           stones.back().stone == childs_position_->to_move() &&
           position.to_move() != childs_position_->to_move();
}

void RequestWriter::tell(std::vector<std::string>& lines, const std::string& key,
                         const std::string& value) {
    if (!fixed_.contains(key) && std::exchange(told_[key], value) != value) {
        lines.push_back(info_line(key, value));
    }
}

void RequestWriter::tell_standard_limits(std::vector<std::string>& lines, const Limits& limits) {
    game_time_ = limits.time_left ? std::max(game_time_, *limits.time_left) : Milliseconds(0);
    tell(lines, "timeout_turn", engine_time(time_allowed(limits).value_or(untimed_move)));
    tell(lines, "timeout_match", limits.time_left ? engine_time(game_time_) : "0");
    if (limits.memory_bytes || told_.contains("max_memory")) {
        tell(lines, "max_memory", std::to_string(limits.memory_bytes.value_or(0)));
    }
    if (limits.nodes || told_.contains("max_node")) {
        tell(lines, "max_node", std::to_string(limits.nodes.value_or(0)));
    }
    told_.erase("time_left"); // It comes before every move.
    tell(lines, "time_left", engine_time(limits.time_left.value_or(Milliseconds::max())));
}

std::string info_line(const std::string& key, const std::string& value) {
    return "INFO " + key + ' ' + value;
}

} // namespace cinque::protocol
