// The system's dialogs for choosing a file.
#pragma once

#include "core/system/files.hpp"

#include <wx/window.h>

#include <optional>
#include <string>
#include <vector>

namespace cinque::gui {

struct FileKind {
    wxString name;
    std::vector<std::string> extensions; // "sgf". The first is the one to save with.
};

// The user can also pick a file of any other kind.
std::optional<Path> choose_file_to_open(wxWindow* parent, const wxString& title,
                                        const std::optional<FileKind>& kind = {});

// The answer has the extension of one of the kinds, and the user has agreed to replace it.
std::optional<Path> choose_file_to_save(wxWindow* parent, const wxString& title,
                                        const Path& suggestion, const std::vector<FileKind>& kinds);

// In lower case, without the dot.
std::string extension_of(const Path& file);

} // namespace cinque::gui
