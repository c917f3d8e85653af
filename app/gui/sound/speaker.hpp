// Plays the game's sounds. Nothing is made or loaded before the first one, and where sound does not
// work it stays silent.
#pragma once

#include "app/gui/sound/tones.hpp"
#include "core/system/files.hpp"
#include "core/tasks/background_task.hpp"

#include <memory>

namespace cinque::gui {

class Speaker {
public:
    // The systems play files only, so each sound is written to `folder` when first needed.
    Speaker(Executor& executor, Path folder);

    // Returns at once.
    void play(Sound sound);

private:
    class Device;

    std::shared_ptr<Device> device_; // Null once it has failed.
    BackgroundTask task_;
};

} // namespace cinque::gui
