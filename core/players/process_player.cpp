#include "core/players/process_player.hpp"

#include "core/players/ask.hpp"
#include "core/players/loading/inspection.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

using protocol::EngineLine;
using protocol::LineKind;
using protocol::Swap2Dialect;

// How soon a stop signal is noticed.
constexpr Milliseconds poll_interval{5};
// An abandoned child that answers within this time is spared a new start.
constexpr Milliseconds abandon_grace{30};
// Silence for this long means that an engine does not know RESTART.
constexpr Milliseconds restart_limit{2000};
// Silence for this long means that an engine does not know SWAP2BOARD.
constexpr Milliseconds swap2_trial_limit{5000};
// The most unreadable lines that are skipped during one move.
constexpr int most_noise = 1000;

Milliseconds time_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start);
}

// The protocol cannot name the side to move, so engines take the last stone to be the opponent's.
bool shows_side_to_move(const Position& position) {
    const std::vector<Move> stones = protocol::in_turns(position);
    return stones.empty() || stones.back().stone != position.to_move();
}

std::optional<std::vector<Point>> swap2_points(const EngineLine& line, int size) {
    const bool has_no_keyword = line.kind == LineKind::move || line.kind == LineKind::other;
    return has_no_keyword ? protocol::parse_swap2(line.text, size) : std::nullopt;
}

Message in_its_own_words(const std::string& name, const EngineLine& error) {
    return failure_of(name, protocol::one_line(error.text));
}

Command command_of(const PlayerChoice& choice, const Path& file) {
    if (choice.origin == Origin::engine) {
        return {file, choice.arguments, choice.folder};
    }
    return is_python_plugin(choice) ? python_command(choice.file, file)
                                    : hosting_command(choice, file);
}

bool is_a_script(const PlayerChoice& choice) {
    return !choice.script.empty() || is_named_as_python(choice.file);
}

// On one line, since a fault's reason goes into tables and journals.
Message with_last_errors(const Message& reason, const PlayerChoice& choice,
                         std::vector<std::string> errors) {
    constexpr std::ptrdiff_t most_lines = 4;
    if (errors.empty() || !is_a_script(choice)) {
        return reason;
    }
    errors.erase(errors.begin(), errors.end() - std::min(std::ssize(errors), most_lines));
    for (std::string& line : errors) {
        line = std::string(trim(line));
    }
    return message("{0} The last errors of {1}: {2}", reason,
                   to_utf8(choice.script.empty() ? choice.file : choice.script),
                   join(errors, " | "));
}

} // namespace

ProcessPlayer::ProcessPlayer(PlayerChoice choice, PlayerSettings settings)
    : choice_(std::move(choice)), settings_(std::move(settings)) {}

ProcessPlayer::~ProcessPlayer() {
    if (child_) {
        wait_out_gap({});
        child_->shut_down();
    }
}

std::optional<Fault> ProcessPlayer::prepare(const Request& request, const Watch& watch) {
    if (child_ && !reuse_child(request.position, watch)) {
        if (child_ && !watch.is_abandoned()) {
            child_->shut_down();
        }
        drop_child();
    }
    is_new_game_ = false;
    return child_ ? std::nullopt : launch(request.position, watch);
}

Answer ProcessPlayer::answer(const Request& request, const Watch& watch) {
    if (watch.report && !child_->is_extended() && !shows_side_to_move(request.position)) {
        return Fault{
            FaultKind::unsupported,
            message("{0} cannot be told whose move it is while only the side to move has stones.",
                    name())};
    }
    child_->send(writer_->request_lines(request, reporting_for(watch)));
    PointsOrFault answer = await_answer(Question::move, request, watch);
    if (auto* const fault = std::get_if<Fault>(&answer)) {
        return std::move(*fault);
    }
    const Point move = std::get<std::vector<Point>>(answer).front();
    writer_->note_answer(request.position, move);
    return move;
}

bool ProcessPlayer::decides_swap2(const Request& request, const Watch& watch) {
    if (!is_engine()) {
        return info().decides_swap2;
    }
    if (!swap2_trial_.is_conclusive) {
        swap2_trial_ =
            run_swap2_trial(name(), request, [&](const Request& trial, Swap2Dialect dialect) {
                return try_swap2(trial, dialect, watch);
            });
        if (swap2_trial_.failure) {
            drop_child(); // There is no telling what it made of the lines.
            swap2_trial_.is_conclusive = swap2_trial_.is_conclusive && !watch.is_abandoned();
            if (settings_.log) {
                settings_.log(LogSource::player,
                              render(message("Cinque makes the Swap2 decision. {0}",
                                             swap2_trial_.failure->reason)));
            }
        }
    }
    return !swap2_trial_.failure;
}

// Unlike a real request, it waits off the clock, and leaves the child to begin a new game.
Swap2Answer ProcessPlayer::try_swap2(const Request& request, Swap2Dialect dialect,
                                     const Watch& watch) {
    if (std::optional<Fault> fault = prepare(request, watch)) {
        return Fault{FaultKind::start, std::move(fault->reason)};
    }
    child_->send(writer_->swap2_lines(request, protocol::Reporting::none, dialect));
    is_new_game_ = true;
    const Milliseconds limit = std::min(swap2_trial_limit, settings_.start_limit);
    const Clock::time_point asked = Clock::now();
    while (time_since(asked) <= limit) {
        if (watch.is_abandoned()) {
            return give_up(FaultKind::error, message("{0} was interrupted.", name()));
        }
        const EngineLine line = child_->receive(poll_interval).value_or(EngineLine());
        if (line.kind == LineKind::unknown) {
            return give_up(FaultKind::unsupported,
                           message("{0} does not know SWAP2BOARD.", name()));
        }
        if (line.kind == LineKind::error) {
            return give_up(FaultKind::error, in_its_own_words(name(), line));
        }
        if (std::optional<Fault> fault = check_alive(line)) {
            return std::move(*fault);
        }
        if (auto points = swap2_points(line, request.position.size())) {
            note_answered();
            return std::move(*points);
        }
    }
    return give_up(FaultKind::time,
                   message("{0} did not answer SWAP2BOARD within {1} ms.", name(), limit.count()));
}

Swap2Answer ProcessPlayer::answer_swap2(const Request& request, const Watch& watch) {
    const Swap2Dialect dialect = is_engine() ? swap2_trial_.dialect : Swap2Dialect::plain;
    child_->send(writer_->swap2_lines(request, reporting_for(watch), dialect));
    return await_answer(Question::swap2, request, watch);
}

protocol::Reporting ProcessPlayer::reporting_for(const Watch& watch) const {
    if (!watch.report) {
        return protocol::Reporting::none;
    }
    return knows_yixin_ ? protocol::Reporting::by_yixin : protocol::Reporting::wanted;
}

ProcessPlayer::PointsOrFault ProcessPlayer::await_answer(Question question, const Request& request,
                                                         const Watch& watch) {
    const std::optional<Milliseconds> own_time = time_allowed(request.limits);
    const std::optional<Milliseconds> allowed = own_time ? own_time : settings_.hang_limit;
    const Clock::time_point asked = Clock::now();
    yixin_ = {};
    noise_ = {};
    std::optional<Clock::time_point> stopped;
    while (true) {
        if (!stopped && watch.is_stopped()) {
            child_->send({"YXSTOP"});
            was_told_to_stop_ = true;
            stopped = Clock::now();
        }
        const std::optional<EngineLine> line = child_->receive(poll_interval);
        if (std::optional<Fault> fault = check_alive(line)) {
            return std::move(*fault);
        }
        if (std::optional<PointsOrFault> found =
                line ? interpret(*line, question, request, watch) : std::nullopt) {
            return std::move(*found);
        }
        if (stopped && watch.is_abandoned() && time_since(*stopped) > abandon_grace) {
            return give_up(FaultKind::error, message("{0} was interrupted.", name()));
        }
        const Milliseconds taken = time_since(asked) - settings_.time_margin;
        if (noise_.lines > 0 && taken > own_time.value_or(protocol::untimed_move)) {
            return not_a_move(noise_.last);
        }
        if (allowed && taken > *allowed) {
            const Message silence =
                message("{0} did not answer within its {1} ms.", name(), allowed->count());
            const bool may_not_flush = is_engine() && is_a_script(choice_) && !has_moved_;
            return give_up(FaultKind::time,
                           may_not_flush ? protocol::with_advice_to_flush(silence) : silence);
        }
    }
}

std::optional<std::int64_t> ProcessPlayer::peak_memory() {
    // Asking the system takes longer than a quick player's move.
    constexpr Milliseconds reading_interval{20};
    if (child_ && time_since(memory_read_at_) >= reading_interval) {
        peak_memory_ = std::max(peak_memory_, child_->peak_memory());
        memory_read_at_ = Clock::now();
    }
    return peak_memory_;
}

std::optional<Fault> ProcessPlayer::launch(const Position& position, const Watch& watch) {
    if (watch.is_abandoned()) {
        return give_up(FaultKind::start, message("{0} was interrupted.", name()));
    }
    try {
        build_ = current_build(choice_);
        const bool is_library = choice_.origin == Origin::plugin && !is_python_plugin(choice_);
        file_.emplace(choice_,
                      is_library ? LoadableFile::Prefer::copy : LoadableFile::Prefer::original);
        child_.emplace(command_of(choice_, file_->path()), settings_.log);
    } catch (const Error& error) {
        drop_child();
        return Fault{.kind = FaultKind::start, .reason = error.reason(), .is_hosts = true};
    }
    was_told_to_stop_ = false;
    if (!is_engine()) {
        for (const auto& [id, value] : choice_.options) {
            child_->send({protocol::info_line(std::string(protocol::option_prefix) + id, value)});
        }
    }
    std::optional<Fault> fault = start_game(position, watch);
    if (!fault && !is_engine()) {
        file_->release();
    }
    return fault;
}

std::optional<Fault> ProcessPlayer::start_game(const Position& position, const Watch& watch) {
    child_->send({"START " + std::to_string(position.size())});
    if (std::optional<Fault> fault = await_ok(settings_.start_limit, watch)) {
        return fault;
    }
    writer_.emplace(position, is_engine() ? choice_.options : OptionValues(),
                    child_->is_extended());
    child_->send(writer_->opening_lines());
    return std::nullopt;
}

// False if a new child must be started. A failure here is left from the game before, and so is not
// a fault in this one.
bool ProcessPlayer::reuse_child(const Position& position, const Watch& watch) {
    wait_out_gap(watch);
    if (child_->has_ended() || (is_new_game_ && build_ != current_build(choice_))) {
        return false;
    }
    const bool is_same_size = writer_->size() == position.size();
    if (child_->is_extended()) {
        return (is_same_size && !is_new_game_) || !start_game(position, watch);
    }
    if (!is_same_size || writer_->rule() != position.rule()) {
        return false;
    }
    if (!is_new_game_ && writer_->can_reach(position)) {
        return true;
    }
    if (!knows_restart_) {
        return false;
    }
    child_->send({"RESTART"});
    if (await_ok(std::min(restart_limit, settings_.start_limit), watch)) {
        knows_restart_ = watch.is_abandoned();
        return false;
    }
    writer_->note_restart();
    return true;
}

// Waits out the gap, and logs what the child has said unasked so that it is not taken for an
// answer.
void ProcessPlayer::wait_out_gap(const Watch& watch) {
    constexpr int most_stray_lines = 10'000;
    while (Clock::now() < gap_ends_at_ && !child_->has_ended() && !watch.is_abandoned()) {
        child_->receive(Milliseconds(1));
    }
    for (int count = 0; count < most_stray_lines && child_->receive({}); ++count) {
    }
}

std::optional<Fault> ProcessPlayer::await_ok(Milliseconds limit, const Watch& watch) {
    const Clock::time_point asked = Clock::now();
    while (time_since(asked) <= limit) {
        if (watch.is_abandoned()) {
            return give_up(FaultKind::start, message("{0} was interrupted.", name()));
        }
        const std::optional<EngineLine> line = child_->receive(poll_interval);
        if (std::optional<Fault> fault = check_alive(line)) {
            return fault;
        }
        if (line && line->kind == LineKind::ok) {
            return std::nullopt;
        }
        if (line && (line->kind == LineKind::error || line->kind == LineKind::unknown)) {
            child_->shut_down();
            return give_up(is_engine() ? FaultKind::unsupported : FaultKind::start,
                           in_its_own_words(name(), *line));
        }
    }
    const Message silence = message("{0} did not start within {1} ms.", name(), limit.count());
    return give_up(FaultKind::start,
                   is_engine() ? protocol::with_advice_to_flush(silence) : silence);
}

// Nothing for a line that is not the answer.
std::optional<ProcessPlayer::PointsOrFault> ProcessPlayer::interpret(const EngineLine& line,
                                                                     Question question,
                                                                     const Request& request,
                                                                     const Watch& watch) {
    const int size = request.position.size();
    if (line.kind == LineKind::move) {
        note_answered();
        return std::vector{protocol::from_wire(line.x, line.y, size)};
    }
    if (auto points = question == Question::swap2 ? swap2_points(line, size) : std::nullopt) {
        note_answered();
        return std::move(*points);
    }
    if (line.kind == LineKind::error) {
        gap_ends_at_ = Clock::now() + settings_.gap;
        return Fault{FaultKind::error, in_its_own_words(name(), line)};
    }
    if (line.kind == LineKind::unknown && !was_told_to_stop_) {
        return not_a_move("UNKNOWN " + line.text);
    }
    if (line.kind == LineKind::other) {
        // Real engines let a MESSAGE run over onto a second line, so a move may yet follow.
        noise_.last = line.text;
        if (++noise_.lines > most_noise) {
            return not_a_move(line.text);
        }
    }
    if (line.kind == LineKind::suggestion) {
        child_->send({"PLAY " + std::to_string(line.x) + ',' + std::to_string(line.y)});
    } else if (watch.report) {
        pass_on_report(line, size, watch);
    }
    return std::nullopt;
}

void ProcessPlayer::note_answered() {
    has_moved_ = true;
    gap_ends_at_ = Clock::now() + (child_->is_extended() ? Milliseconds(0) : settings_.gap);
}

void ProcessPlayer::pass_on_report(const EngineLine& line, int size, const Watch& watch) {
    std::optional<Report> report;
    if (line.kind == LineKind::report) {
        report = protocol::parse_report(line.text, size);
    } else if (line.kind == LineKind::progress) {
        report = yixin_.take(line.text, size);
        knows_yixin_ = knows_yixin_ || report;
    }
    if (report) {
        watch.report(*report);
    }
}

std::optional<Fault> ProcessPlayer::check_alive(const std::optional<EngineLine>& line) {
    if (child_->has_ended()) {
        const Message end = protocol::describe_end(name(), child_->shut_down());
        return give_up(FaultKind::crash, with_last_errors(end, choice_, child_->last_errors()));
    }
    if (line && line->kind == LineKind::overlong) {
        return give_up(FaultKind::protocol, message("{0} sent a line of more than {1} bytes.",
                                                    name(), protocol::longest_line));
    }
    return std::nullopt;
}

Fault ProcessPlayer::not_a_move(const std::string& line) {
    return give_up(FaultKind::protocol, message("{0} answered \"{1}\", which is not a move.",
                                                name(), protocol::one_line(line, 100)));
}

Fault ProcessPlayer::give_up(FaultKind kind, Message reason) {
    drop_child();
    return {kind, std::move(reason)};
}

void ProcessPlayer::drop_child() {
    child_.reset();
    file_.reset();
}

} // namespace cinque
