#include "core/play/table_state.hpp"

#include "core/text/strings.hpp"

namespace cinque {

StateFields to_fields(const TableState& state) {
    const auto flag = [](bool on) { return on ? "1" : "0"; };
    StateFields fields{{"black", state.black},
                       {"white", state.white},
                       {"seed", std::to_string(state.seed)},
                       {"opening_moves", std::to_string(state.opening_moves)},
                       {"paused", flag(state.paused)},
                       {"opened", flag(state.opened)},
                       {"has_new_moves", flag(state.has_new_moves)}};
    if (const std::optional<CountedResult>& counted = state.counted) {
        fields.insert({{"counted_first", counted->pairing.first},
                       {"counted_second", counted->pairing.second},
                       {"counted_win", flag(counted->points.first_wins > 0)},
                       {"counted_draw", flag(counted->points.draws > 0)},
                       {"counted_loss", flag(counted->points.second_wins > 0)},
                       {"history_id", counted->history_id}});
    }
    return fields;
}

TableState to_table_state(StateFields fields) {
    const auto is_on = [&fields](const char* key) { return fields[key] == "1"; };
    const auto seat = [&fields](const char* key) {
        return fields[key].empty() ? std::string(human_spec) : fields[key];
    };
    TableState state{.black = seat("black"),
                     .white = seat("white"),
                     .seed = parse_integer<std::uint64_t>(fields["seed"]).value_or(0),
                     .opening_moves =
                         parse_integer<std::size_t>(fields["opening_moves"]).value_or(0),
                     .paused = is_on("paused"),
                     .opened = is_on("opened"),
                     .has_new_moves = is_on("has_new_moves")};
    if (fields.contains("counted_first")) {
        const auto point = [&](const char* key) { return is_on(key) ? 1 : 0; };
        state.counted = {{seat("counted_first"), seat("counted_second")},
                         {point("counted_win"), point("counted_draw"), point("counted_loss")},
                         fields["history_id"]};
    }
    return state;
}

} // namespace cinque
