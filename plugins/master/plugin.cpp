// Master as a plugin. docs/master.md says how it plays.
#include "plugins/master/chosen_weights.hpp"
#include "plugins/master/player.hpp"
#include "plugins/master/strength.hpp"
#include "plugins/master/swap2.hpp"

#include <cinque/plugin.hpp>

#include <array>
#include <string>
#include <vector>

namespace cinque::master {
namespace {

EngineOptions options_of(const Setup& setup) {
    EngineOptions options = full_strength_options(setup);
    options.depth = static_cast<int>(setup.integer("depth"));
    limit_strength(options, static_cast<int>(setup.integer("strength")));
    return options;
}

class Master {
public:
    explicit Master(const Setup& setup)
        : weights_(setup.text("weights")), engine_(weights_.get(), options_of(setup)) {}

    Point choose_move(const Request& request, const Host& host) {
        return engine_.think(request, observer_of(host)).move;
    }

    std::vector<Point> decide_swap2(const Request& request, const Host& host) {
        return master::decide_swap2(engine_, request, observer_of(host));
    }

private:
    ChosenWeights weights_;
    Engine engine_;
};

std::vector<LevelInfo> strength_levels() {
    constexpr std::array<const char*, full_strength> descriptions{
        "A little stronger than Hard.",       "Sees further, but still misses long wins.",
        "Begins to see long attacks coming.", "Punishes a loose move.",
        "Plans its attacks well ahead.",      "Seldom lets a chance go by.",
        "Close to its full strength.",        "Full strength, for as long as you let it think.",
    };
    std::vector<LevelInfo> levels;
    for (const char* const description : descriptions) {
        const std::string strength = std::to_string(levels.size() + 1);
        levels.push_back({strength, description, {{"strength", strength}}});
    }
    return levels;
}

PlayerInfo master_info() {
    return {.id = "master",
            .name = "Master",
            .description =
                "Searches deeply, guided by a network that it learned by playing itself.",
            .uses_clock = true,
            .options =
                {
                    integer_option("strength", "How far it sees: 1 is a little above Hard",
                                   full_strength, 1, full_strength)
                        .with_label("Level"),
                    threads_option(),
                    hash_option(),
                    integer_option("depth", "The deepest that it searches", deepest_iteration, 1,
                                   deepest_iteration)
                        .with_label("Depth"),
                    text_option("weights", "A file of other weights to play with", "")
                        .with_label("Weights"),
                },
            .levels = strength_levels(),
            .heeds_excluded = true};
}

} // namespace
} // namespace cinque::master

CINQUE_PLUGIN({.name = "Master", .author = "Cinque", .version = CINQUE_MASTER_VERSION},
              cinque::player<cinque::master::Master>(cinque::master::master_info()))
