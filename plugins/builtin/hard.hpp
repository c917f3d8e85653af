// Hard: fives, then wins by fours, then its best points against the best replies.
#pragma once

#include <cinque/host.hpp>
#include <cinque/random.hpp>
#include <cinque/request.hpp>

namespace cinque::builtin {

Point choose_hard_move(const Position& position, Random random, const Host& host);

} // namespace cinque::builtin
