#include "app/gui/sound/speaker.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <mutex>
#include <optional>
#include <set>
#include <utility>

#ifdef __WXGTK__
#include <dlfcn.h>
#else
#include <wx/log.h>
#include <wx/sound.h>
#endif

namespace cinque::gui {

#ifdef __WXGTK__
// wxSound is silent on today's Linux. libcanberra is not linked, so that the start does not pay for
// it and the game runs without it.
class Canberra {
public:
    Canberra() : library_(dlopen("libcanberra.so.0", RTLD_NOW | RTLD_NODELETE)) {
        if (library_ != nullptr) {
            silence_alsa();
            function<int(void**)>("ca_context_create")(&context_);
        }
    }
    Canberra(const Canberra&) = delete;
    Canberra& operator=(const Canberra&) = delete;
    ~Canberra() {
        if (context_ != nullptr) {
            function<int(void*)>("ca_context_destroy")(context_);
        }
    }

    // The first call waits for the sound server.
    [[nodiscard]] bool play(const Path& file) const {
        return context_ != nullptr && function<int(void*, std::uint32_t, ...)>("ca_context_play")(
                                          context_, 0, "media.filename", file.c_str(), "media.role",
                                          "game", "application.name", "Cinque", nullptr) == 0;
    }

private:
    // Without a sound card ALSA would print a page of complaints.
    static void silence_alsa() {
        using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
        if (void* const alsa = dlopen("libasound.so.2", RTLD_NOW | RTLD_NODELETE)) {
            reinterpret_cast<int (*)(Handler)>(dlsym(alsa, "snd_lib_error_set_handler"))(ignore);
        }
    }
    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(dlsym(library_, name));
    }

    void* library_;
    void* context_ = nullptr;
};
#endif

// The part of playing that may wait, for the disk or for a sound server. Any thread may call it.
class Speaker::Device {
public:
    explicit Device(Path folder) : folder_(std::move(folder)) {}

    // Returns the sound's file, or nothing if there can be no sound.
    std::optional<Path> start(Sound sound, const StopSignal& stop) {
        const std::scoped_lock lock(mutex_);
        const Path file = folder_ / sound_file_name(sound);
        try {
            // Once in each run, so that a file of another release, or a damaged one, is replaced.
            if (written_.insert(sound).second) {
                create_folder(folder_);
                write_file(file, sound_as_wav(sound));
            }
        } catch (const Error&) {
            return std::nullopt;
        }
        return stop.is_abandoned() || play_in_background(file) ? std::optional(file) : std::nullopt;
    }

private:
#ifdef __WXGTK__
    bool play_in_background(const Path& file) {
        return (canberra_ ? *canberra_ : canberra_.emplace()).play(file);
    }

    std::optional<Canberra> canberra_;
#else
    // wxSound belongs on the window's thread.
    static bool play_in_background(const Path& /*file*/) { return true; }
#endif

    Path folder_;
    std::set<Sound> written_;
    std::mutex mutex_;
};

Speaker::Speaker(Executor& executor, Path folder)
    : device_(std::make_shared<Device>(std::move(folder))), task_(executor) {}

void Speaker::play(Sound sound) {
    if (!device_) {
        return;
    }
    task_.run(
        [device = device_, sound](const StopSignal& stop) { return device->start(sound, stop); },
        [this](const std::optional<Path>& file) {
            if (!file) {
                device_.reset();
                return;
            }
#ifndef __WXGTK__
            const wxLogNull quiet;
            wxSound::Play(path_to_wx(*file));
#endif
        });
}

} // namespace cinque::gui
