#include "core/arena/folder/journal.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/game/notation.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cinque {
namespace {

// Version 1 has those up to `reason`, and only a Swap2 match has the last. The checksum follows.
namespace field {
enum : std::uint8_t {
    number,
    result,
    opening,
    moves,
    forfeit,
    reason,
    black,
    white,
    round,
    times,
    reports,
    memory,
    swap2
};
}

// In the order of Result.
constexpr std::array<std::string_view, 4> result_ids{"", "black", "white", "draw"};

bool read_forfeit(PlayedGame& game, std::string_view kind_id, std::string_view reason) {
    for (const FaultKind kind : all_fault_kinds) {
        if (fault_id(kind) == kind_id) {
            game.forfeit = Fault{kind, verbatim(std::string(reason))};
        }
    }
    return game.forfeit || kind_id.empty();
}

bool read_moves(PlayedGame& game, std::string_view moves, int size) {
    try {
        game.moves = parse_points(moves);
    } catch (const Error&) {
        return false;
    }
    return std::all_of(game.moves.begin(), game.moves.end(),
                       [size](Point point) { return point.x < size && point.y < size; });
}

std::string seat_fields(const ScheduledGame& game) {
    return std::to_string(game.black) + '\t' + std::to_string(game.white) + '\t' +
           std::to_string(game.round);
}

// "812,90215!,640": microseconds, with a mark on a late move.
std::string times_field(const std::vector<Thought>& thoughts) {
    std::string text;
    for (const Thought& thought : thoughts) {
        text.append(std::to_string(thought.time.count())).append(thought.is_late ? "!," : ",");
    }
    text.resize(text.empty() ? 0 : text.size() - 1);
    return text;
}

// As the protocol has them, with a semicolon between moves. It ends at the last one.
std::string reports_field(const std::vector<Thought>& thoughts, int size) {
    std::string text;
    for (const Thought& thought : thoughts) {
        if (thought.report) {
            text += protocol::format_report(*thought.report, size);
        }
        text += ';';
    }
    return text.erase(text.find_last_not_of(';') + 1);
}

std::string memory_field(const PlayedGame& game) {
    const auto text_of = [](const std::optional<std::int64_t>& bytes) {
        return bytes ? std::to_string(*bytes) : std::string();
    };
    return text_of(game.peak_memory[0]) + ',' + text_of(game.peak_memory[1]);
}

// "open book;two player 812;black default 90215!"
std::string swap2_field(const std::vector<OpeningTurn>& turns) {
    std::string text;
    for (const OpeningTurn& turn : turns) {
        text.append(text.empty() ? "" : ";").append(decision_id(turn.choice));
        text.append(" ").append(decider_id(turn.decider));
        text.append(turn.thought ? ' ' + times_field({*turn.thought}) : "");
    }
    return text;
}

Thought read_time(std::string_view time) {
    const auto microseconds = parse_integer<std::int64_t>(time.substr(0, time.find('!')));
    return {std::chrono::microseconds(microseconds.value_or(0)), time.ends_with('!')};
}

// False unless the turns follow the rule and account for the game's opening.
bool read_swap2(PlayedGame& game, std::string_view text) {
    Swap2 opening;
    for (const std::string_view turn :
         text.empty() ? std::vector<std::string_view>() : split(text, ';')) {
        const std::vector<std::string_view> words = split(turn, ' ');
        const auto decider =
            std::ranges::find(all_deciders, words.size() > 1 ? words[1] : "", decider_id);
        const std::optional<Swap2Choice> choice = parse_choice(words[0]);
        if (decider == all_deciders.end() || words[0] != decision_id(choice)) {
            return false;
        }
        game.swap2.push_back(
            {opening.to_act(), choice, *decider,
             words.size() > 2 ? std::optional(read_time(words[2])) : std::nullopt});
        try {
            take_turn(opening, choice);
        } catch (const Error&) {
            return false;
        }
    }
    return std::cmp_equal(opening.stones_placed(), game.opening_length);
}

void read_thoughts(PlayedGame& game, const std::vector<std::string_view>& fields, int size) {
    const std::vector<std::string_view> memory = split(fields[field::memory], ',');
    game.peak_memory = {parse_integer<std::int64_t>(memory.front()),
                        parse_integer<std::int64_t>(memory.back())};
    if (fields[field::times].empty()) {
        return;
    }
    const std::vector<std::string_view> times = split(fields[field::times], ',');
    const std::vector<std::string_view> reports = split(fields[field::reports], ';');
    game.thoughts.resize(times.size());
    for (std::size_t index = 0; index < times.size(); ++index) {
        Thought& thought = game.thoughts[index];
        thought = read_time(times[index]);
        if (index < reports.size() && !reports[index].empty()) {
            thought.report = protocol::parse_report(reports[index], size);
        }
    }
}

std::optional<Schedule> version_1_schedule(MatchTerms terms) {
    if (!terms.version_1) {
        return std::nullopt;
    }
    terms.entrants.resize(terms.version_1->players);
    terms.plan.games = terms.version_1->games;
    return Schedule(terms);
}

} // namespace

std::string journal_line(const PlayedGame& game, const Schedule& schedule, const MatchPlan& plan) {
    std::string reason = game.forfeit ? to_valid_utf8(render(game.forfeit->reason)) : "";
    std::replace_if(reason.begin(), reason.end(), is_space, ' ');
    const std::array fields{std::to_string(game.number),
                            std::string(result_ids[static_cast<std::size_t>(game.result)]),
                            std::to_string(game.opening_length),
                            format_points(game.moves),
                            std::string(game.forfeit ? fault_id(game.forfeit->kind) : ""),
                            reason,
                            seat_fields(schedule.game(game.number)),
                            times_field(game.thoughts),
                            reports_field(game.thoughts, plan.size),
                            memory_field(game)};
    const std::string content =
        join(fields, "\t") + (plan.is_swap2() ? '\t' + swap2_field(game.swap2) : "");
    return content + '\t' + fingerprint(content) + '\n';
}

JournalReader::JournalReader(Path file, const MatchTerms& terms)
    : file_(std::move(file)), size_(terms.plan.size), is_swap2_(terms.plan.is_swap2()),
      schedule_(terms), version_1_(version_1_schedule(terms)), stream_(file_, std::ios::binary) {
    std::error_code error;
    if (!stream_ && (std::filesystem::exists(file_, error) || error)) {
        throw Error(message("Cannot read {0}.", to_utf8(file_)));
    }
}

bool JournalReader::read_line() {
    if (std::getline(stream_, line_)) {
        offset_ = std::exchange(next_offset_, next_offset_ + line_.size() + 1);
        return true;
    }
    if (stream_.bad()) {
        throw Error(message("Cannot read {0}.", to_utf8(file_)));
    }
    return false;
}

std::optional<PlayedGame> JournalReader::read(bool with_thoughts) {
    while (read_line()) {
        if (std::optional<PlayedGame> game = parse(with_thoughts)) {
            intact_end_ = offset_ + line_.size();
            return game;
        }
        damaged_lines_ += trim(line_).empty() ? 0 : 1;
    }
    return std::nullopt;
}

std::optional<PlayedGame> JournalReader::find(std::int64_t number) {
    const std::string seats = '\t' + seat_fields(schedule_.game(number)) + '\t';
    while (read_line()) {
        // Parsing every line of a long match would keep the window waiting.
        if (version_1_ || line_.find(seats) != std::string::npos) {
            if (std::optional<PlayedGame> game = parse(true); game && game->number == number) {
                return game;
            }
        }
    }
    return std::nullopt;
}

std::optional<PlayedGame> JournalReader::parse(bool with_thoughts) const {
    std::string_view line = line_;
    line = trim(line.substr(std::min(line.size(), line.find_first_of("0123456789"))));
    const std::vector<std::string_view> fields = split(line, '\t');
    const bool is_version_1 = version_1_ && !is_swap2_ && fields.size() == field::reason + 2;
    const std::size_t last_field = is_swap2_ ? field::swap2 : field::memory;
    if ((!is_version_1 && fields.size() != last_field + 2) ||
        fields.back() != fingerprint(line.substr(0, line.rfind('\t')))) {
        return std::nullopt;
    }
    PlayedGame game;
    for (const Result result : {Result::black_wins, Result::white_wins, Result::draw}) {
        if (fields[field::result] == result_ids[static_cast<std::size_t>(result)]) {
            game.result = result;
        }
    }
    game.opening_length = parse_integer<std::size_t>(fields[field::opening]).value_or(0);
    if (game.result == Result::unfinished || !read_moves(game, fields[field::moves], size_) ||
        game.opening_length > game.moves.size() ||
        !read_forfeit(game, fields[field::forfeit], fields[field::reason]) ||
        (is_swap2_ && !read_swap2(game, fields[field::swap2]))) {
        return std::nullopt;
    }
    if (!is_version_1) {
        game.number =
            schedule_.number_of(parse_integer<std::size_t>(fields[field::black]).value_or(0),
                                parse_integer<std::size_t>(fields[field::white]).value_or(0),
                                parse_integer<std::int64_t>(fields[field::round]).value_or(-1));
        if (with_thoughts) {
            read_thoughts(game, fields, size_);
        }
    } else if (const auto number = parse_integer<std::int64_t>(fields[field::number]).value_or(0);
               number >= 1 && number <= version_1_->total()) {
        const ScheduledGame then = version_1_->game(number);
        game.number = schedule_.number_of(then.black, then.white, then.round);
    }
    return game;
}

void JournalReader::seek(std::uint64_t offset) {
    // Seeking drops the stream's buffer, even if it goes nowhere.
    if (offset != next_offset_ || !stream_.good()) {
        stream_.clear();
        stream_.seekg(static_cast<std::streamoff>(offset));
        next_offset_ = offset;
    }
}

} // namespace cinque
