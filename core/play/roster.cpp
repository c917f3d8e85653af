#include "core/play/roster.hpp"

#include "core/text/error.hpp"

#include <utility>

namespace cinque {

Roster::Roster(Executor& executor, PlayerSettings settings)
    : settings_(std::move(settings)), catalogue_(Catalogue::shipped()), scanning_(executor) {}

PlayerChoice Roster::resolve(const std::string& spec) {
    if (const PlayerChoice* listed = catalogue_.find(spec)) {
        return *listed;
    }
    if (!resolved_.contains(spec) && !missing_.contains(spec)) {
        // The window waits for this, so a plugin that hangs gets little time.
        constexpr Milliseconds short_limit{5000};
        try {
            resolved_.emplace(spec, resolve_player(spec, {.limit = short_limit}));
        } catch (const Error& error) {
            missing_.emplace(spec, error.reason());
        }
    }
    return missing_.contains(spec) ? throw Error(missing_.at(spec)) : resolved_.at(spec);
}

PlayerFactory Roster::factory() const {
    return [settings = settings_, log = log_](const PlayerChoice& choice) {
        PlayerSettings own = settings;
        own.log = log.sink(choice.info.name);
        return make_player(choice, own);
    };
}

void Roster::complete(std::function<void()> done) {
    scanning_.run([](const StopSignal& stop) { return Catalogue::scan({.stop = &stop}); },
                  [this, done = std::move(done)](const Catalogue& scanned) {
                      catalogue_ = scanned;
                      done();
                  });
}

void Roster::replace(Catalogue catalogue) {
    scanning_.cancel();
    catalogue_ = std::move(catalogue);
    forget();
}

void Roster::forget() {
    resolved_.clear();
    missing_.clear();
}

} // namespace cinque
