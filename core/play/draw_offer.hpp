// Whether a computer takes a draw. No player can be asked that, so the table answers for it.
#pragma once

#include "core/game/game.hpp"

#include <cinque/request.hpp>

#include <cstdint>
#include <optional>

namespace cinque {

enum class DrawAnswer : std::uint8_t { accepted, too_early, hopes_to_win, has_proven_win };

// `report` is the computer's own, on its last move.
DrawAnswer answer_draw_offer(const Game& game, Stone side, const std::optional<Report>& report);

} // namespace cinque
