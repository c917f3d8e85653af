// Perfect as a plugin: the proven strategy where it covers the game, and Master anywhere else.
#include "plugins/master/player.hpp"
#include "plugins/master/swap2.hpp"
#include "plugins/perfect/strategy.hpp"
#include "plugins/perfect/strategy/book.hpp"

#include <cinque/plugin.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace cinque::perfect {
namespace {

// Without Master's own proofs, so that `proven` always means a move of the checked strategy.
master::Observer claiming_nothing(const Host& host) {
    master::Observer observer = master::observer_of(host);
    observer.report = [&host](Report report) {
        report.proven = 0;
        report.score = std::clamp(report.score, -master::best_estimate, master::best_estimate);
        host.report(report);
    };
    return observer;
}

class Perfect {
public:
    explicit Perfect(const Setup& setup) : options_(master::full_strength_options(setup)) {
        shipped_book(); // Decoded now, while no clock runs.
    }

    Point choose_move(const Request& request, const Host& host) {
        const std::optional<ProvenMove> move = proven_move(request.position);
        if (!move || std::ranges::count(request.excluded, move->point) > 0) {
            return engine().think(request, claiming_nothing(host)).move;
        }
        host.report({.win_probability = 1, .proven = move->moves_left, .line = {move->point}});
        return move->point;
    }

    std::vector<Point> decide_swap2(const Request& request, const Host& host) {
        return master::decide_swap2(engine(), request, claiming_nothing(host));
    }

private:
    // Made when first needed, since a proven game has no use for the weights.
    master::Engine& engine() {
        return engine_ ? *engine_ : engine_.emplace(master::shipped_weights(), options_);
    }

    master::EngineOptions options_;
    std::optional<master::Engine> engine_;
};

PlayerInfo perfect_info() {
    return {.id = "perfect",
            .name = "Perfect",
            .description = "Proven to win when it starts on 15×15.",
            .uses_clock = true,
            .options = {master::threads_option(), master::hash_option()},
            .heeds_excluded = true};
}

} // namespace
} // namespace cinque::perfect

CINQUE_PLUGIN({.name = "Perfect", .author = "Cinque", .version = CINQUE_PERFECT_VERSION},
              cinque::player<cinque::perfect::Perfect>(cinque::perfect::perfect_info()))
