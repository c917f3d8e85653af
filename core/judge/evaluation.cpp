#include "core/judge/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace cinque {

Value Value::estimate(double chance) {
    // In thousandths, as players report it and as reviews store it.
    return {std::clamp(std::round(chance * 1000), 1.0, 999.0) / 1000};
}

int Value::percent() const {
    const auto rounded = static_cast<int>(std::lround(chance * 100));
    return proven == 0 ? std::clamp(rounded, 1, 99) : rounded;
}

bool is_better(Value first, Value second) {
    const auto merit = [](Value value) {
        return value.proven == 0 ? value.chance : value.chance + 1.0 / value.proven;
    };
    return merit(first) > merit(second);
}

Candidate candidate_from(const Report& report) {
    if (report.proven == 0) {
        return {Value::estimate(report.win_probability.value_or(0.5)), report.line};
    }
    constexpr int longest = max_board_size * max_board_size;
    const int proven = std::clamp(report.proven, -longest, longest);
    return {proven > 0 ? Value::win_in(proven) : Value::loss_in(-proven), report.line};
}

const Candidate* Evaluation::find(Point move) const {
    const auto found = std::ranges::find(moves, move, &Candidate::move);
    return found == moves.end() ? nullptr : &*found;
}

std::optional<Evaluation> final_evaluation(const Position& position) {
    const std::vector<Move>& stones = position.stones();
    const bool is_won =
        !stones.empty() && position.board().wins(stones.back().point, stones.back().stone);
    if (!is_won && !position.board().is_full()) {
        return std::nullopt;
    }
    return Evaluation{.side = position.to_move(), .value = {is_won ? 0 : 0.5}, .is_over = true};
}

Value value_of_move(const Evaluation& after) {
    const Value reply = after.value;
    if (reply.is_win()) {
        return Value::loss_in(reply.proven);
    }
    if (reply.is_loss() || (after.is_over && reply.chance == 0)) {
        return Value::win_in(1 - reply.proven);
    }
    return Value::estimate(1 - reply.chance);
}

Candidate candidate_leading_to(Point move, const Evaluation& after) {
    Candidate candidate{value_of_move(after), {move}};
    if (const Candidate* reply = after.best();
        reply != nullptr && (reply->value.is_win() || !after.value.is_win())) {
        candidate.line.insert(candidate.line.end(), reply->line.begin(), reply->line.end());
    }
    return candidate;
}

} // namespace cinque
