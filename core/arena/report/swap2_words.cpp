#include "core/arena/report/swap2_words.hpp"

#include "core/arena/report/findings.hpp"

#include <string>

namespace cinque {
namespace {

Message describe_turn(const OpeningTurn& turn, const std::string& name) {
    const Stone taken = turn.choice == Swap2Choice::take_white ? Stone::white : Stone::black;
    switch (turn.decider) {
    case Decider::book:
        return message("Cinque opened for {0}, from its book.", name);
    case Decider::reports:
        return message("Cinque took {1} for {0}, by that player's report.", name, taken);
    case Decider::by_default:
        return message("Cinque took {1} for {0}, by default.", name, taken);
    case Decider::player:
        break;
    }
    if (!turn.choice) {
        return message("{0} opened.", name);
    }
    return turn.choice == Swap2Choice::add_two ? message("{0} added two stones.", name)
                                               : message("{0} took {1}.", name, taken);
}

} // namespace

std::vector<Message> describe_turns(std::span<const OpeningTurn> turns, const MatchTerms& terms,
                                    const ScheduledGame& scheduled) {
    std::vector<Message> words;
    words.reserve(turns.size());
    for (const OpeningTurn& turn : turns) {
        const std::size_t entrant = scheduled.entrant_as(turn.by);
        words.push_back(describe_turn(turn, terms.entrants[entrant].name));
    }
    return words;
}

std::vector<Message> swap2_findings(const MatchResults& results) {
    const Swap2Results& swap2 = results.swap2;
    const std::optional<double> score = swap2.for_opener.score();
    if (!results.terms.plan.is_swap2() || !score) {
        return {};
    }
    std::vector<Message> found{
        plural_message("Under Swap2 the opener scored {1} ({2}), from {0} opening.",
                       "Under Swap2 the opener scored {1} ({2}), from {0} different openings.",
                       swap2.different_openings, format_percent(*score),
                       format_tally(swap2.for_opener)),
        message("The responder took {0}: {1}. It took {2}: {3}. It added two stones: {4}.",
                Stone::black, swap2.answers(Swap2Choice::take_black), Stone::white,
                swap2.answers(Swap2Choice::take_white), swap2.answers(Swap2Choice::add_two))};
    for (const Standing& player : results.standings) {
        const auto book = player.decisions(Decider::book);
        const auto reports = player.decisions(Decider::reports);
        const auto by_default = player.decisions(Decider::by_default);
        if (book + reports + by_default > 0) {
            found.push_back(message("Cinque decided for {0}. Openings from the book: {1}. Colours "
                                    "by the player's reports: {2}. {3} by default: {4}.",
                                    player.name, book, reports, Stone::black, by_default));
        }
    }
    return found;
}

} // namespace cinque
