// Saves a match's page, games or results where the user chooses.
#pragma once

#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <optional>

class wxWindow;

namespace cinque::gui {

// Nothing if the user cancelled.
std::optional<Path> choose_export_file(wxWindow* parent);

// In the format that the file's extension stands for. Any thread may call it. Throws an Error.
void export_match(const Path& match_folder, const Path& file, const Wording& wording);

} // namespace cinque::gui
