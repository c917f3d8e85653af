#include "core/players/protocol/brain.hpp"

#include "core/players/ask.hpp"
#include "core/players/ask_opening.hpp"
#include "core/players/protocol/engine_line.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/players/wording.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <utility>

namespace cinque::protocol {
namespace {

// The manager adds the player's name itself.
[[noreturn]] void throw_fault(const Fault& fault) {
    throw Error(fault.own_words ? verbatim(*fault.own_words) : fault.reason);
}

bool is_finished(const Position& position) {
    const auto wins = [&](const Move& move) {
        return position.board().wins(move.point, move.stone);
    };
    return position.board().is_full() || std::ranges::any_of(position.stones(), wins);
}

void require_free(const Board& board, Point point) {
    if (!board.is_free(point)) {
        throw Error(
            message("The point {0} is taken or off the board.", to_wire(point, board.size())));
    }
}

// The player's own answer goes out as it is, since the manager is the referee.
Swap2Answer swap2_answer_of(Player& player, const Request& request, const Watch& watch) {
    if (player.decides_swap2(request, watch)) {
        return player.answer_swap2(request, watch);
    }
    const OpeningReply reply = ask_opening(player, request, watch);
    return reply.fault() != nullptr ? Swap2Answer(*reply.fault()) : reply.decision().stones;
}

} // namespace

Brain::Brain(PlayerChoice choice, PlayerMaker make, Output say, std::uint64_t seed)
    : choice_(std::move(choice)), make_(std::move(make)), say_(std::move(say)), seed_(seed) {}

void Brain::take(const RawLine& line, const StopSignal& stop) {
    const auto [command, rest] = split_first_word(line.text);
    try {
        if (command == "info") {
            if (!line.is_overlong) {
                take_info(rest);
            }
        } else if (incoming_ && command != "done") {
            take_board_line(line.is_overlong ? "…" : line.text);
        } else if (line.is_overlong) {
            throw Error(message("The line is longer than {0} bytes.", longest_line));
        } else if (!command.empty()) {
            run_command(command, rest, stop);
        }
    } catch (const Error& error) {
        say_("ERROR " + one_line(error.what()));
    }
}

void Brain::run_command(const std::string& command, std::string_view rest, const StopSignal& stop) {
    if (command == "turn") {
        Stones stones = stones_;
        stones.push_back({read_point(rest), false});
        move(std::move(stones), stop);
    } else if (command == "begin") {
        move({}, stop);
    } else if (command == "board") {
        begin_board(BoardCommand::board);
    } else if (command == "yxboard") {
        begin_board(BoardCommand::yxboard);
    } else if (command == "swap2board") {
        begin_board(BoardCommand::swap2board);
    } else if (command == "done" && incoming_) {
        end_board(stop);
    } else if (command == "yxnbest") {
        const int lines = parse_integer<int>(trim(rest)).value_or(1);
        move(stones_, stop, std::clamp(lines, 1, size() * size()));
    } else if (command == "start" || command == "rectstart") {
        const std::vector<std::int64_t> sides = parse_numbers(rest);
        start(sides.empty() || sides.front() != sides.back() ? 0 : sides.front());
    } else if (command == "restart") {
        start(size());
    } else if (command == "takeback") {
        take_back(read_point(rest));
    } else if (command == "about") {
        say_(format_about({choice_.info.name, choice_.plugin.author, choice_.plugin.version}));
    } else if (command != "yxshowinfo") { // Yixin-Board's greeting needs no answer.
        say_("UNKNOWN " + one_line(command, 100));
    }
}

void Brain::take_info(std::string_view text) {
    const auto [key, value] = split_first_word(text);
    if (!key.starts_with(option_prefix)) {
        settings_.take(key, value);
        return;
    }
    // The host may know an older build of the plugin, so an unknown option is no error.
    for (const OptionInfo& option : choice_.info.options) {
        if (option.id == key.substr(option_prefix.size())) {
            try {
                choice_.options[option.id] = checked_value(option, value);
                bad_options_.erase(option.id);
            } catch (const Error& error) {
                bad_options_[option.id] = error.reason(); // INFO is never answered.
            }
        }
    }
}

void Brain::begin_board(BoardCommand command) {
    board_command_ = command;
    incoming_.emplace();
    board_error_ = {};
}

void Brain::end_board(const StopSignal& stop) {
    Stones stones = *std::exchange(incoming_, std::nullopt);
    if (!board_error_.empty()) {
        throw Error(board_error_);
    }
    switch (board_command_) {
    case BoardCommand::board:
        move(std::move(stones), stop);
        break;
    case BoardCommand::yxboard:
        stones_ = std::move(stones);
        break;
    case BoardCommand::swap2board:
        decide_swap2(stones, stop);
        break;
    }
}

void Brain::take_board_line(std::string_view text) {
    std::vector<std::int64_t> numbers = parse_numbers(text);
    if (board_command_ == BoardCommand::swap2board && numbers.size() == 2) {
        numbers.push_back(1); // Nobody owns these stones yet, though some managers name an owner.
    }
    if (size_ && numbers.size() == 3 && (numbers[2] == 1 || numbers[2] == 2) &&
        std::cmp_less(incoming_->size(), *size_ * *size_)) {
        incoming_->push_back({from_wire(numbers[0], numbers[1], *size_), numbers[2] == 1});
    } else if (size_ && board_error_.empty() && !trim(text).empty()) {
        board_error_ = message("\"{0}\" is not a stone of this board.", one_line(text, 100));
    }
}

void Brain::start(std::int64_t size) {
    // The greeting waits for START, since some managers take the first line for the answer to
    // ABOUT.
    if (!std::exchange(has_greeted_, true)) {
        say_("MESSAGE " + std::string(greeting));
    }
    size_.reset();
    stones_.clear();
    if (size < min_board_size || size > max_board_size) {
        throw Error(message("The board must be square, with {0} to {1} lines.", min_board_size,
                            max_board_size));
    }
    if (player_) {
        player_->new_game();
    }
    seed_ = derive_seed(seed_, 0);
    // The rule may still change, so here any of the player's own will do.
    const Rule rule = rules_of(choice_.info).at(0);
    prepare({Position(static_cast<int>(size), rule)}, {});
    size_ = static_cast<int>(size);
    say_("OK");
}

void Brain::take_back(Point point) {
    if (std::erase_if(stones_, [&](const BoardStone& stone) { return stone.point == point; }) ==
        0) {
        throw Error(message("There is no stone at {0}.", to_wire(point, size())));
    }
    say_("OK");
}

// The board changes only if there is a move, so the manager can try again after an ERROR.
void Brain::move(Stones stones, const StopSignal& stop, std::optional<int> lines) {
    Request request{position_of(stones), settings_.limits(), settings_.seed().value_or(seed_)};
    request.limits.lines = lines.value_or(request.limits.lines);
    if (is_finished(request.position)) {
        throw Error(message("The game is already over."));
    }
    request.excluded = usable_exclusions(request.position.board(), settings_.excluded(size()));
    ReportWriter writer(settings_.report_style(), size());
    const Watch watch = watch_for(writer, stop);
    prepare(request, watch);
    // The manager is the referee, so this does not go through ask().
    const Answer answer = player_->answer(request, watch);
    say_all(writer.finish());
    if (const auto* fault = std::get_if<Fault>(&answer)) {
        throw_fault(*fault);
    }
    const Point point = std::get<Point>(answer);
    say_(to_wire(point, size()));
    stones_ = std::move(stones);
    if (request.position.board().is_free(point)) {
        stones_.push_back({point, true});
    }
}

void Brain::decide_swap2(const Stones& stones, const StopSignal& stop) {
    const Request request{opening_position_of(stones), settings_.limits(),
                          settings_.seed().value_or(seed_)};
    ReportWriter writer(settings_.report_style(), size());
    const Watch watch = watch_for(writer, stop);
    prepare(request, watch);
    const Swap2Answer answer = swap2_answer_of(*player_, request, watch);
    say_all(writer.finish());
    if (const auto* fault = std::get_if<Fault>(&answer)) {
        throw_fault(*fault);
    }
    const auto& points = std::get<std::vector<Point>>(answer);
    say_(format_swap2(points, size()));
    keep_opening(stones, points);
}

// Throws an Error unless the stones are free and as many as a decision has.
Position Brain::opening_position_of(const Stones& stones) const {
    const Swap2 opening = Swap2::at_decision(static_cast<int>(stones.size()));
    Position position(size(), settings_.rule());
    for (int index = 0; index < opening.stones_placed(); ++index) {
        const Point point = stones[static_cast<std::size_t>(index)].point;
        require_free(position.board(), point);
        position.play(point);
    }
    return position;
}

// For a manager that goes on with TURN. Whatever the decision, the last stone is then the player's
// own, and the stones before it alternate.
void Brain::keep_opening(const Stones& stones, const std::vector<Point>& points) {
    stones_ = stones;
    for (const Point point : points) {
        stones_.push_back({point});
    }
    for (std::size_t index = 0; index < stones_.size(); ++index) {
        stones_[index].is_own = (stones_.size() - index) % 2 == 1;
    }
}

Watch Brain::watch_for(ReportWriter& writer, const StopSignal& stop) const {
    Watch watch{&stop};
    if (!settings_.report_style().is_silent()) {
        watch.report = [this, &writer](const Report& report) { say_all(writer.take(report)); };
    }
    return watch;
}

void Brain::say_all(const std::vector<std::string>& lines) const {
    for (const std::string& line : lines) {
        say_(line);
    }
}

void Brain::prepare(const Request& request, const Watch& watch) {
    if (!bad_options_.empty()) {
        throw Error(bad_options_.begin()->second);
    }
    if (const auto fault =
            check_support(choice_.info, request.position.size(), request.position.rule())) {
        throw_fault(*fault);
    }
    // A player reads its options once, when it is made.
    if (OptionValues options = settings_.options_for(choice_); !player_ || options != options_) {
        PlayerChoice choice = choice_;
        choice.options = options;
        player_.reset(); // First, so that two never hold their memory at once.
        player_ = make_(choice);
        options_ = std::move(options);
    }
    if (const std::optional<Fault> fault = player_->prepare(request, watch)) {
        throw_fault(*fault);
    }
}

int Brain::size() const {
    if (!size_) {
        throw Error(message("No game has been started."));
    }
    return *size_;
}

Point Brain::read_point(std::string_view text) const {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() != 2) {
        throw Error(message("\"{0}\" is not a point.", one_line(text, 100)));
    }
    return from_wire(numbers[0], numbers[1], size());
}

Position Brain::position_of(const Stones& stones) const {
    const auto own_count = std::ranges::count_if(stones, &BoardStone::is_own);
    const bool is_behind = 2 * own_count < std::ssize(stones);
    const Stone own = settings_.to_move().value_or(is_behind ? Stone::white : Stone::black);
    Position position(size(), settings_.rule());
    position.set_to_move(own);
    for (const auto& [point, is_own] : stones) {
        require_free(position.board(), point);
        position.set_up({point, is_own ? own : opponent(own)});
    }
    if (settings_.to_move()) {
        return position;
    }
    // Other managers may send the stones in any order.
    Position ordered(position.size(), position.rule());
    ordered.set_to_move(own);
    for (const Move& stone : in_turns(position)) {
        ordered.set_up(stone);
    }
    return ordered;
}

} // namespace cinque::protocol
