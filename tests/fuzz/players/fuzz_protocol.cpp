// The same bytes as a manager's commands, as an engine's answers, as a PLAYER's options and as the
// start of a plugin's file.
#include "core/game/game.hpp"
#include "core/players/loading/binary_format.hpp"
#include "core/players/player_spec.hpp"
#include "core/players/protocol/brain.hpp"
#include "core/players/protocol/engine_line.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/players/protocol/yixin.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "tests/support/scripted_player.hpp"

#include <algorithm>
#include <cstdlib>

namespace cinque {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

// Whatever a manager sends, a player is only asked what plugin.h promises.
Answer answer_a_sound_request(const Request& request, const Watch& watch) {
    require(!Game(request.position).is_over() && request.limits.lines >= 1);
    require(request.limits.move_time.value_or(Milliseconds(0)).count() >= 0);
    const Point move = request.position.board().free_points().front();
    if (watch.report) {
        watch.report({.line = {move}});
    }
    return move;
}

std::unique_ptr<Player> make_fuzzed_player(const PlayerChoice&) {
    return std::make_unique<test::ScriptedPlayer>(answer_a_sound_request);
}

// Whatever a manager sends, each answer is one line that our own reader takes.
void hear_brain(const std::string& line) {
    require(line.find_first_of("\r\n") == std::string::npos &&
            line.size() < protocol::longest_line);
    require(protocol::parse_engine_line({line}).kind != protocol::LineKind::other ||
            protocol::parse_about(line));
}

void read_as_engine_line(const protocol::RawLine& line, protocol::YixinReader& yixin) {
    const protocol::EngineLine parsed = protocol::parse_engine_line(line);
    const Board board;
    const Point move = protocol::from_wire(parsed.x, parsed.y, board.size());
    require(board.contains(move) ==
            (std::min(parsed.x, parsed.y) >= 0 && std::max(parsed.x, parsed.y) < board.size()));
    for (const std::optional<Report>& report : {protocol::parse_report(parsed.text, board.size()),
                                                yixin.take(parsed.text, board.size())}) {
        require(!report ||
                (report->rank >= 1 && std::ranges::all_of(report->line, [&](Point point) {
                     return board.contains(point);
                 })));
    }
    protocol::parse_about(line.text);
}

void read_as_protocol(std::string_view bytes) {
    const PlayerInfo info{.name = "Fuzzed", .options = {integer_option("depth", "", 3, 1, 9)}};
    protocol::Brain brain({.info = info}, make_fuzzed_player, hear_brain, 0);
    protocol::YixinReader yixin;
    protocol::LineReader reader;
    reader.feed(bytes);
    // A long line is slow to come by chance.
    reader.feed(std::string(bytes.ends_with('~') ? protocol::longest_line : 0, '7'));
    reader.finish_line();
    while (const std::optional<protocol::RawLine> line = reader.next()) {
        require(line->text.size() <= protocol::longest_line);
        brain.take(*line, StopSignal());
        read_as_engine_line(*line, yixin);
    }
}

void read_as_typed_text(std::string_view text) {
    try {
        for (const Quoting quoting : {Quoting::posix, Quoting::windows}) {
            const std::vector<std::string> words = split_command_line(text, quoting);
            require(split_command_line(join_command_line(words, quoting), quoting) == words);
        }
        const OptionValues values = parse_assignments(text);
        const std::string again = format_assignments(values);
        require(values.empty() || parse_assignments(again.substr(1)) == values);
    } catch (const UsageError& error) {
        require(!error.reason().empty());
    }
}

} // namespace
} // namespace cinque

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    cinque::read_as_protocol(bytes);
    cinque::read_as_typed_text(bytes);
    cinque::binary_format(bytes);
    return 0;
}
