// What every format refuses in a board and its points, in the same words.
#pragma once

#include "core/game/game.hpp"
#include "core/text/error.hpp"

#include <cinque/board.hpp>

namespace cinque {

inline int checked_board_size(int width, int height) {
    if (width != height) {
        throw Error(message("The board is oblong ({0}×{1}), and Cinque plays on square boards.",
                            width, height));
    }
    if (width < min_board_size || width > max_board_size) {
        throw Error(message("The board is {0}×{0}, and Cinque's boards have {1} to {2} lines.",
                            width, min_board_size, max_board_size));
    }
    return width;
}

inline Message played_twice(Point point) {
    return message("{0} is played twice.", point);
}

} // namespace cinque
