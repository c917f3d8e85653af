#include "core/session/current_game.hpp"

#include "core/records/movers.hpp"
#include "core/session/own_file.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <string_view>

namespace cinque {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 3> origin_words{"played", "opened", "set_up"};
constexpr std::array<std::string_view, 4> state_words{"not_begun", "disposable", "unsaved",
                                                      "counted"};

template <class Enum, std::size_t count>
std::optional<Enum> from_word(const std::array<std::string_view, count>& words,
                              std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - words.begin()));
}

std::string seat_in(Fields& fields, const char* key) {
    return fields[key].empty() ? std::string(human_spec) : fields[key];
}

// Release 1.0.0 stored flags, from which the state follows.
GameState state_from_flags(const SavedGame& saved, const GameTree& tree) {
    Fields fields = saved.state;
    if (fields.contains("counted_first")) {
        return GameState::counted;
    }
    if (fields["opened"] == "1") {
        return fields["has_new_moves"] == "1" ? GameState::unsaved : GameState::disposable;
    }
    const auto is_person = [&fields](Stone side) {
        return seat_in(fields, side == Stone::black ? "black" : "white") == human_spec;
    };
    const std::size_t first = opening_moves(tree.record());
    const std::size_t moves = tree.game().moves().size();
    if (!is_person(Stone::black) && !is_person(Stone::white)) {
        return moves > first ? GameState::disposable : GameState::not_begun;
    }
    const bool has_moved = moves > first + (is_person(tree.game().mover(first)) ? 0 : 1);
    return has_moved ? GameState::unsaved : GameState::not_begun;
}

} // namespace

std::string new_game_id() {
    return std::to_string(std::random_device()());
}

Fields to_fields(const CurrentGame& game, const TableState& table) {
    const auto flag = [](bool on) { return on ? "1" : "0"; };
    Fields fields{{"black", table.black},
                  {"white", table.white},
                  {"seed", std::to_string(table.seed)},
                  {"paused", flag(table.paused)},
                  {"turn_ms", std::to_string(table.turn.time.count())},
                  {"before_choice", flag(table.turn.is_before_choice)},
                  {"result_undone", flag(table.turn.is_result_undone)},
                  {"serious", flag(game.is_serious)},
                  {"origin", std::string(origin_words.at(static_cast<std::size_t>(game.origin)))},
                  {"state", std::string(state_words.at(static_cast<std::size_t>(game.state)))},
                  {"own_side", side_word(game.own_side)},
                  {"aided", flag(game.is_aided)},
                  {"id", game.id}};
    if (game.state == GameState::counted) {
        const ScoreChange& change = game.counted.change;
        fields.insert({{"counted_first", change.rivals.first},
                       {"counted_second", change.rivals.second},
                       {"counted_win", flag(change.points.first_wins > 0)},
                       {"counted_draw", flag(change.points.draws > 0)},
                       {"counted_loss", flag(change.points.second_wins > 0)},
                       {"counted_unaided", flag(change.unaided_wins > 0)},
                       {"history_id", game.counted.history_id}});
    }
    if (game.file) {
        fields.merge(file_fields(*game.file));
    }
    return fields;
}

TableState table_state_of(const SavedGame& saved) {
    Fields fields = saved.state;
    return {.black = seat_in(fields, "black"),
            .white = seat_in(fields, "white"),
            .seed = parse_integer<std::uint64_t>(fields["seed"]).value_or(0),
            .paused = fields["paused"] == "1",
            .turn = {Milliseconds(parse_integer<std::uint32_t>(fields["turn_ms"]).value_or(0)),
                     fields["before_choice"] == "1", fields["result_undone"] == "1"}};
}

CurrentGame current_game_of(const SavedGame& saved) {
    Fields fields = saved.state;
    const auto count = [&fields](const char* key) { return fields[key] == "1" ? 1 : 0; };
    const GameOrigin origin =
        from_word<GameOrigin>(origin_words, fields["origin"])
            .value_or(fields["opened"] == "1" ? GameOrigin::opened : GameOrigin::played);
    Record record = *saved.record;
    set_opening_moves(record, parse_integer<std::size_t>(fields["opening_moves"]).value_or(0));
    GameTree tree(std::move(record),
                  origin == GameOrigin::opened ? NewLine::becomes_variation : NewLine::becomes_main,
                  saved.last_node);
    tree.go_to(saved.cursor);
    const GameState state =
        from_word<GameState>(state_words, fields["state"]).value_or(state_from_flags(saved, tree));
    return {.tree = std::move(tree),
            .origin = origin,
            .state = state,
            .counted = {{{seat_in(fields, "counted_first"), seat_in(fields, "counted_second")},
                         {count("counted_win"), count("counted_draw"), count("counted_loss")},
                         count("counted_unaided")},
                        fields["history_id"]},
            .own_side = side_from_word(fields["own_side"]),
            .is_aided = fields["aided"] != "0",
            .is_serious = fields["serious"] == "1",
            .id = fields["id"].empty() ? new_game_id() : fields["id"],
            .file = file_in(fields)};
}

} // namespace cinque
