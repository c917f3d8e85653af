#include "core/arena/folder/journal.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cinque {
namespace {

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

} // namespace

std::string journal_line(const PlayedGame& game) {
    std::string reason = game.forfeit ? to_valid_utf8(render(game.forfeit->reason)) : "";
    std::replace_if(reason.begin(), reason.end(), is_space, ' ');
    const std::array fields{std::to_string(game.number),
                            std::string(result_ids[static_cast<std::size_t>(game.result)]),
                            std::to_string(game.opening_length),
                            format_points(game.moves),
                            std::string(game.forfeit ? fault_id(game.forfeit->kind) : ""),
                            reason};
    const std::string content = join(fields, "\t");
    return content + '\t' + fingerprint(content) + '\n';
}

std::optional<PlayedGame> parse_journal_line(std::string_view line, int size) {
    line = trim(line.substr(std::min(line.size(), line.find_first_of("0123456789"))));
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 7 || fields[6] != fingerprint(line.substr(0, line.rfind('\t')))) {
        return std::nullopt;
    }
    PlayedGame game;
    game.number = parse_integer<std::int64_t>(fields[0]).value_or(0);
    for (const Result result : {Result::black_wins, Result::white_wins, Result::draw}) {
        if (fields[1] == result_ids[static_cast<std::size_t>(result)]) {
            game.result = result;
        }
    }
    game.opening_length = parse_integer<std::size_t>(fields[2]).value_or(0);
    if (game.result == Result::unfinished || !read_moves(game, fields[3], size) ||
        !read_forfeit(game, fields[4], fields[5])) {
        return std::nullopt;
    }
    return game;
}

JournalReader::JournalReader(Path file, int size)
    : file_(std::move(file)), size_(size), stream_(file_, std::ios::binary) {
    std::error_code error;
    if (!stream_ && (std::filesystem::exists(file_, error) || error)) {
        throw Error(message("Cannot read {0}.", to_utf8(file_)));
    }
}

std::optional<PlayedGame> JournalReader::next() {
    for (std::string line; std::getline(stream_, line);) {
        offset_ = std::exchange(next_offset_, next_offset_ + line.size() + 1);
        if (std::optional<PlayedGame> game = parse_journal_line(line, size_)) {
            intact_end_ = offset_ + line.size();
            return game;
        }
        damaged_lines_ += trim(line).empty() ? 0 : 1;
    }
    if (stream_.bad()) {
        throw Error(message("Cannot read {0}.", to_utf8(file_)));
    }
    return std::nullopt;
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
