#include "app/gui/sound/game_sounds.hpp"

#include "app/gui/sound/speaker.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/system/folders.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

namespace cinque::gui {
namespace {

// What was on the board at a refresh.
struct Moment {
    const Activity* activity = nullptr;
    std::size_t stones = 0;
    bool has_ended = false;
    bool is_in_opening = false; // Of Swap2, where a computer places several stones at once.
};

// Nothing for a jump to another game or far through this one.
std::optional<Sound> sound_between(const Moment& before, const Moment& now, Tone tone) {
    const bool has_new_stone =
        now.stones > before.stones && now.stones <= before.stones + (now.is_in_opening ? 3 : 1);
    if (before.activity != now.activity || (!has_new_stone && now.stones != before.stones)) {
        return std::nullopt;
    }
    if (now.has_ended && !before.has_ended) {
        const Sound unless_won = tone == Tone::even ? Sound::draw : Sound::loss;
        return tone == Tone::good ? Sound::win : unless_won;
    }
    return has_new_stone ? std::optional(Sound::stone) : std::nullopt;
}

// Computers at full speed would rattle.
bool is_racing(Session& session) {
    constexpr int quickest_audible_ms = 150;
    return session.table().seats().mode() == Mode::computers && !session.table().is_paused() &&
           session.settings().setup.pace_ms < quickest_audible_ms;
}

} // namespace

void add_sounds(Shell& shell) {
    shell.menus.add(MenuId::view, shell.toggle(tr("&Sounds"), &Settings::sounds));
    const auto speaker = std::make_shared<Speaker>(shell.executor, user_data_folder() / "sounds");
    shell.stage.decorate([&shell, speaker, before = Moment()](const View& view) mutable {
        Activity& activity = shell.stage.activity();
        const Moment now{&activity, activity.game().position().stones().size(),
                         !view.ending.empty(),
                         activity.table() != nullptr && activity.table()->place().is_in_opening()};
        const std::optional<Sound> sound =
            sound_between(std::exchange(before, now), now, view.ending_tone);
        if (sound && shell.session.settings().sounds && !is_racing(shell.session)) {
            speaker->play(*sound);
        }
    });
}

} // namespace cinque::gui
