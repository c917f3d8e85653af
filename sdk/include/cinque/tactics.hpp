// Threats and forced wins, under each rule.
//
//     cinque::ThreatBoard board(request.position.board());
//     const cinque::Solution found = cinque::Solver().solve(board, request.position.to_move());
//     if (found.verdict == cinque::Verdict::win) {
//         return found.line.front();
//     }
#pragma once

#include <cinque/tactics/solver.hpp>
#include <cinque/tactics/threat_board.hpp>
#include <cinque/tactics/threats.hpp>
