#include "core/session/player_lookup.hpp"

#include "core/players/player_spec.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {

PlayerLookup::UnlistedPlayer::UnlistedPlayer(PlayerLookup& owner, const std::string& spec)
    : inspecting(owner.executor_, [this, &owner](const Message& reason) {
          failure = reason;
          owner.found_.emit();
      }) {
    inspecting.run([spec](const StopSignal& stop) { return resolve_player(spec, {.stop = &stop}); },
                   [this, &owner](PlayerChoice found) {
                       player = std::move(found);
                       owner.found_.emit();
                   });
}

PlayerLookup::PlayerLookup(Executor& executor, PlayerSettings settings)
    : executor_(executor), settings_(std::move(settings)), catalogue_(Catalogue::shipped()),
      scanning_(executor) {
    scanning_.run([](const StopSignal& stop) { return Catalogue::scan({.stop = &stop}); },
                  [this](Catalogue scanned) {
                      const bool has_grown = scanned.players().size() > catalogue_.players().size();
                      catalogue_ = std::move(scanned);
                      if (has_grown) {
                          found_.emit();
                      }
                  });
}

std::optional<PlayerChoice> PlayerLookup::resolve(const std::string& spec) {
    if (const PlayerChoice* listed = catalogue_.find(spec)) {
        return *listed;
    }
    if (catalogue_.find(parse_player_spec(spec).head) != nullptr) {
        return catalogue_.resolve(spec);
    }
    const UnlistedPlayer& unlisted = unlisted_.try_emplace(spec, *this, spec).first->second;
    return unlisted.failure ? throw Error(*unlisted.failure) : unlisted.player;
}

PlayerFactory PlayerLookup::factory() const {
    return [settings = settings_, log = log_](const PlayerChoice& choice) {
        PlayerSettings own = settings;
        own.log = log.sink(choice.info.name);
        return make_player(choice, own);
    };
}

void PlayerLookup::replace(Catalogue catalogue) {
    scanning_.cancel();
    catalogue_ = std::move(catalogue);
    forget();
}

} // namespace cinque
