#include "app/gui/picture/image_editor.hpp"

#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <vector>

namespace cinque::gui {
namespace {

std::vector<std::string> usual_editor() {
#if defined(_WIN32)
    return {"mspaint"};
#elif defined(__APPLE__)
    return {"open", "-a", "Preview"};
#else
    for (const char* editor : {"pinta", "drawing", "kolourpaint", "gimp", "krita", "mtpaint"}) {
        if (find_program(editor)) {
            return {editor};
        }
    }
    throw Error(message("No image editor was found. Install one, such as GIMP or Pinta, or name "
                        "yours in Preferences."));
#endif
}

} // namespace

Command image_editor_command(const std::string& setting, const Path& picture) {
    const std::string typed(trim(setting));
    std::vector<std::string> words{typed}; // A path with spaces needs no quotes.
    if (typed.empty()) {
        words = usual_editor();
    } else if (!find_program(to_path(typed))) {
        words = split_command_line(typed);
    }
    words.push_back(to_utf8(picture));
    return {to_path(words.front()), {words.begin() + 1, words.end()}};
}

} // namespace cinque::gui
