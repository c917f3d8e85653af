#include "core/play/roster.hpp"

#include "core/text/error.hpp"

#include <memory>
#include <utility>

namespace cinque {

Roster::Roster(PlayerSettings settings)
    : settings_(std::move(settings)), catalogue_(Catalogue::shipped()) {}

PlayerChoice Roster::resolve(const std::string& spec) {
    try {
        return catalogue_.resolve(spec);
    } catch (const Error&) {
        if (is_complete_) {
            throw;
        }
    }
    replace(Catalogue::scan());
    return catalogue_.resolve(spec);
}

PlayerFactory Roster::factory() const {
    return [settings = settings_, log = log_](const PlayerChoice& choice) {
        PlayerSettings own = settings;
        own.log = log.sink(choice.info.name);
        return make_player(choice, own);
    };
}

void Roster::complete(Executor& executor, std::function<void()> done) {
    if (is_complete_) {
        executor.post(std::move(done));
        return;
    }
    const auto scanned = std::make_shared<Catalogue>();
    executor.in_background([scanned] { *scanned = Catalogue::scan(); },
                           [this, scanned, done = std::move(done)] {
                               if (!is_complete_) {
                                   replace(std::move(*scanned));
                               }
                               done();
                           });
}

void Roster::replace(Catalogue catalogue) {
    catalogue_ = std::move(catalogue);
    is_complete_ = true;
}

} // namespace cinque
