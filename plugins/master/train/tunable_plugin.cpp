// Master with an option for each number of search/tuning.hpp, in thousandths, for `cinque-cli
// tune`.
#include "plugins/master/chosen_weights.hpp"
#include "plugins/master/engine.hpp"

#include <cinque/plugin.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace cinque::master {
namespace {

struct TunedNumber {
    const char* name;
    float Tuning::*member;
    float least;
    float most;
};

#define CINQUE_TUNED(name, least, most)                                                            \
    TunedNumber {                                                                                  \
        #name, &Tuning::name, least, most                                                          \
    }
constexpr std::array tuned_numbers{
    CINQUE_TUNED(cost_of_four, 0.1F, 1.5F),
    CINQUE_TUNED(cost_of_four_under_three, 0.1F, 1.5F),
    CINQUE_TUNED(cost_of_three, 0.3F, 1.5F),
    CINQUE_TUNED(cost_of_answering_three, 0, 1.2F),
    CINQUE_TUNED(overrun_under_three, 0, 2),
    CINQUE_TUNED(futility_margin, 0, 200),
    CINQUE_TUNED(futility_margin_per_depth, 10, 160),
    CINQUE_TUNED(razor_margin, 0, 300),
    CINQUE_TUNED(razor_margin_per_depth, 20, 260),
    CINQUE_TUNED(reduction_above_window, 0, 1.5F),
    CINQUE_TUNED(reduction_below_window, 0, 1),
    CINQUE_TUNED(reduction_without_hash_move, 0, 2),
    CINQUE_TUNED(depth_that_needs_hash_move, 2, 6),
    CINQUE_TUNED(least_singular_depth, 2, 8),
    CINQUE_TUNED(singular_margin, 0, 250),
    CINQUE_TUNED(singular_extension, 0, 2),
    CINQUE_TUNED(killer_bonus, 0, 2),
    CINQUE_TUNED(counter_move_bonus, 0, 2),
    CINQUE_TUNED(follow_up_bonus, 0, 2),
    CINQUE_TUNED(history_bonus, 0, 3),
    CINQUE_TUNED(history_step_per_depth, 0, 0.1F),
    CINQUE_TUNED(move_limit, 0, 6),
    CINQUE_TUNED(move_limit_per_depth, 0.5F, 4),
    CINQUE_TUNED(gap_limit, 0, 4),
    CINQUE_TUNED(gap_limit_per_depth, 0.2F, 1.2F),
    CINQUE_TUNED(leniency_on_best_line, 1, 4),
    CINQUE_TUNED(leniency_while_lost, 1, 4),
    CINQUE_TUNED(reduction_per_gap, 0, 1.4F),
    CINQUE_TUNED(reduction_per_gap_of_threat, 0, 1.4F),
    CINQUE_TUNED(reduction_per_lateness, 0, 0.6F),
    CINQUE_TUNED(reduction_at_cut_node, 0, 2),
    CINQUE_TUNED(reduction_for_four, -1, 1.5F),
    CINQUE_TUNED(relief_on_best_line, 0, 2),
    CINQUE_TUNED(relief_for_three, -1, 1.5F),
    CINQUE_TUNED(relief_under_three, -1, 1.5F),
    CINQUE_TUNED(solver_share_on_best_line, 0, 0.2F),
    CINQUE_TUNED(aspiration_margin, 10, 120),
};
#undef CINQUE_TUNED
static_assert(tuned_numbers.size() * sizeof(float) == sizeof(Tuning));

constexpr float steps_per_unit = 1000;

// A game that is this lopsided or this long tells no more, so the rest of it is played quickly.
constexpr Score decisive_score = 900;
constexpr std::size_t drawish_length = 70;
constexpr std::int64_t hasty_nodes = 300;

EngineOptions tuned_options(const Setup& setup) {
    // As under a clock, where each search builds on the one before.
    EngineOptions options{.always_remembers = true, .values_forced_moves = false};
    for (const TunedNumber& number : tuned_numbers) {
        options.tuning.*number.member =
            static_cast<float>(setup.integer(number.name)) / steps_per_unit;
    }
    return options;
}

class TunableMaster {
public:
    explicit TunableMaster(const Setup& setup)
        : weights_(setup.text("weights")), engine_(weights_.get(), tuned_options(setup)) {}

    Point choose_move(Request request, const Host& host) {
        if (last_score_ < -decisive_score || request.position.stones().size() > drawish_length) {
            request.limits.nodes =
                std::min(request.limits.nodes.value_or(hasty_nodes), hasty_nodes);
        }
        const Decision decision =
            engine_.think(request, {.should_stop = [&host] { return host.should_stop(); }});
        last_score_ = decision.score;
        return decision.move;
    }

private:
    ChosenWeights weights_;
    Engine engine_;
    Score last_score_ = 0;
};

PlayerInfo tunable_info() {
    PlayerInfo info{.id = "tunable",
                    .name = "Tunable Master",
                    .description = "Master, with the numbers of its search as options.",
                    .uses_clock = true,
                    .options = {text_option("weights", "A file of other weights", "")}};
    const auto in_steps = [](float value) { return std::lround(value * steps_per_unit); };
    for (const TunedNumber& number : tuned_numbers) {
        info.options.push_back(integer_option(number.name, "In thousandths",
                                              in_steps(Tuning().*number.member),
                                              in_steps(number.least), in_steps(number.most)));
    }
    return info;
}

} // namespace
} // namespace cinque::master

CINQUE_PLUGIN({.name = "Tunable Master", .author = "Cinque", .version = "1"},
              cinque::player<cinque::master::TunableMaster>(cinque::master::tunable_info()))
