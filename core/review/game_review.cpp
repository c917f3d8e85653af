#include "core/review/game_review.hpp"

#include "core/game/symmetry.hpp"
#include "core/play/perfect_seat.hpp"
#include "core/records/movers.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// With this chance or more, a side is still in an even game.
constexpr double even_chance = 0.35;
// A side that never has more after a given opening could do nothing about it.
constexpr double lost_opening_chance = 0.05;
// A win of fewer moves is a fork or an open four, and no feat.
constexpr int moves_of_long_win = 5;

double cost_of(const Advice& advice) {
    return advice.best.value.chance - advice.played.value.chance;
}

// A long defence has many only moves, which would crowd the mistakes out of the list.
bool is_repeated_praise(const Advice& advice, const std::vector<Advice>& earlier) {
    constexpr int most_per_side = 2;
    return advice.is_praise() && std::ranges::count_if(earlier, [&advice](const Advice& other) {
                                     return other.is_praise() && other.side == advice.side;
                                 }) >= most_per_side;
}

// How many of the line's first moves are those of the record's given opening.
std::size_t given_moves(const Record& record, const RecordLine& line) {
    const RecordLine main_line = record.line();
    std::size_t given = opening_moves(record);
    // The matches of release 1.0.0 mark their openings by this comment alone.
    for (std::size_t cursor = 0; cursor < main_line.comments.size(); ++cursor) {
        if (main_line.comments[cursor].starts_with("The opening ends here.")) {
            given = cursor;
        }
    }
    const auto shared = static_cast<std::size_t>(
        std::ranges::mismatch(line.nodes, main_line.nodes).in1 - line.nodes.begin());
    return shared == 0 ? 0 : std::min(given, shared - 1);
}

} // namespace

Result GameToReview::result() const {
    Game whole = game;
    whole.go_to(whole.moves().size());
    return whole.is_over() ? whole.result() : stated_result;
}

GameToReview game_to_review(const Record& record, const RecordLine& line) {
    GameToReview subject{line.game};
    subject.opening_moves = given_moves(record, line);
    if (std::optional<RecordedSwap2> swap2 = swap2_of(record, line.nodes.back());
        swap2 && !line.earlier) {
        subject.opening_moves = std::max(subject.opening_moves,
                                         static_cast<std::size_t>(swap2->state.opening_stones()));
        subject.swap2 = std::move(*swap2);
    }
    NodeId last = root_node;
    while (const std::optional<NodeId> next = record.first_child(last)) {
        last = *next;
        if (last == line.nodes.back() && !line.later) {
            subject.stated_result = record.outcome().result;
            subject.stated_ending = record.outcome().ending;
        }
    }
    if (const Stone side = winner(subject.result()); side != Stone::none) {
        subject.winner_name = record.header.name_of(side);
    }
    subject.follows_proof = follows_proof(record, line, line.game.moves().size()) &&
                            subject.result() != Result::white_wins;
    return subject;
}

GameReview::GameReview(GameToReview subject, Evaluations evaluations)
    : subject_(std::move(subject)), evaluations_(std::move(evaluations)) {
    const std::vector<Point>& moves = game().moves();
    evaluations_.resize(moves.size() + 1);
    Position position = game().start();
    for (std::size_t index = 0; index < moves.size(); position.play(moves[index++])) {
        const std::optional<Evaluation>& before = evaluations_[index];
        const std::optional<Evaluation>& after = evaluations_[index + 1];
        if (index < subject_.opening_moves || subject_.follows_proof || !before || !after) {
            continue;
        }
        if (std::optional<Advice> advice = advise(position, *before, moves[index], *after)) {
            advice->index = index;
            if (!is_repeated_praise(*advice, advice_)) {
                advice_.push_back(std::move(*advice));
            }
        }
    }
    for (const MadeChoice& made : subject_.swap2.choices) {
        if (made.after_stones < evaluations_.size() && evaluations_[made.after_stones]) {
            const Stone side = subject_.swap2.state.colour_of(made.by).value_or(Stone::none);
            choices_.push_back(
                advise_on_choice(made, side, evaluations_[made.after_stones]->value));
        }
    }
    if (loser() != Stone::none && covers_every_move() && !subject_.follows_proof) {
        find_decisive_move();
        praise_long_win();
    }
}

Position GameReview::position(std::size_t cursor) const {
    Game then = game();
    then.go_to(cursor);
    return then.position();
}

bool GameReview::covers_every_move() const {
    return std::ranges::all_of(evaluations_, [](const auto& each) { return each.has_value(); });
}

const Advice* GameReview::advice_on(std::size_t index) const {
    const auto found = std::ranges::find(advice_, index, &Advice::index);
    return found == advice_.end() ? nullptr : &*found;
}

const Advice* GameReview::decisive() const {
    return decisive_index_ ? advice_on(*decisive_index_) : nullptr;
}

const ChoiceAdvice* GameReview::losing_choice() const {
    // Each participant chooses at most once.
    const auto found = std::ranges::find(choices_, loser(), &ChoiceAdvice::side);
    return loser() != Stone::none && found != choices_.end() && found->is_mistake() ? &*found
                                                                                    : nullptr;
}

bool GameReview::was_lost_from_opening() const {
    const Stone side = loser();
    if (side == Stone::none || (subject_.opening_moves == 0 && game().start().stones().empty())) {
        return false;
    }
    return std::all_of(evaluations_.begin() + static_cast<std::ptrdiff_t>(subject_.opening_moves),
                       evaluations_.end(), [side](const std::optional<Evaluation>& each) {
                           return each &&
                                  (each->side != side || each->value.chance <= lost_opening_chance);
                       });
}

Stone GameReview::loser() const {
    const Stone side = winner(subject_.result());
    return side == Stone::none ? side : opponent(side);
}

// Among the loser's moves from this index on, for which a better one is known.
std::optional<Advice> GameReview::costliest_move(std::size_t from) const {
    std::optional<Advice> costliest;
    const Stone side = loser();
    for (std::size_t index = from; index < game().moves().size(); ++index) {
        const Evaluation& before = *evaluations_[index];
        if (before.side != side || before.best() == nullptr) {
            continue;
        }
        Advice advice = compare_move(AdviceKind::lost_chance, before, game().moves()[index],
                                     *evaluations_[index + 1]);
        advice.index = index;
        if (advice.played.value.is_loss()) {
            advice.kind = AdviceKind::allowed_win;
        }
        if (cost_of(advice) > (costliest ? cost_of(*costliest) : 0) &&
            !are_alike(position(index), advice.best.move(), advice.played.move())) {
            costliest = std::move(advice);
        }
    }
    return costliest;
}

void GameReview::find_decisive_move() {
    const Stone side = loser();
    if (evaluations_.back()->chance_of(side) >= even_chance || was_lost_from_opening()) {
        return;
    }
    std::size_t last_even = subject_.opening_moves;
    for (std::size_t index = last_even; index < game().moves().size(); ++index) {
        if (evaluations_[index]->side == side && evaluations_[index]->value.chance >= even_chance) {
            last_even = index;
        }
    }
    std::optional<std::size_t> last_mistake;
    for (const Advice& advice : advice_) {
        if (advice.side == side && advice.is_mistake()) {
            last_mistake = advice.index;
        }
    }
    decisive_index_ = last_mistake;
    if (last_mistake && *last_mistake >= last_even) {
        return;
    }
    // The game slipped away in small steps.
    std::optional<Advice> slip = costliest_move(last_even);
    if (!slip && !last_mistake) {
        slip = costliest_move(subject_.opening_moves);
    }
    if (slip) {
        decisive_index_ = slip->index;
        add(std::move(*slip));
    }
}

// The move from which the winner never let go of a proven win.
void GameReview::praise_long_win() {
    const Stone side = opponent(loser());
    std::optional<std::size_t> first;
    for (std::size_t index = game().moves().size(); index-- > subject_.opening_moves;) {
        if (game().mover(index) == side) {
            if (!value_of_move(*evaluations_[index + 1]).is_win()) {
                break;
            }
            // The block of a four is no find.
            if (!position(index).board().wins(game().moves()[index], opponent(side))) {
                first = index;
            }
        }
    }
    if (!first || evaluations_[*first]->best() == nullptr || advice_on(*first) != nullptr ||
        !evaluations_.back()->is_over) {
        return;
    }
    Advice praise = compare_move(AdviceKind::long_win, *evaluations_[*first],
                                 game().moves()[*first], *evaluations_[*first + 1]);
    praise.index = *first;
    // Not for a win that came early because the loser gave in, or late by a detour.
    const auto moves_played = static_cast<int>((game().moves().size() - *first + 1) / 2);
    if (std::min(praise.best.value.proven, moves_played) >= moves_of_long_win) {
        add(std::move(praise));
    }
}

void GameReview::add(Advice advice) {
    std::erase_if(advice_, [&advice](const Advice& old) { return old.index == advice.index; });
    const auto place = std::ranges::upper_bound(advice_, advice.index, {}, &Advice::index);
    advice_.insert(place, std::move(advice));
}

} // namespace cinque
