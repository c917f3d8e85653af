#include "app/gui/widgets/file_choosers.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/strings.hpp"

#include <wx/filedlg.h>

#include <algorithm>

namespace cinque::gui {
namespace {

wxString wildcard_of(const FileKind& kind) {
    wxString patterns;
    for (const std::string& extension : kind.extensions) {
        patterns << (patterns.empty() ? "*." : ";*.") << extension;
#ifdef __WXGTK__
        patterns << ";*." << wxString(extension).Upper(); // GTK's filters mind the case.
#endif
    }
    return kind.name + '|' + patterns;
}

} // namespace

std::optional<Path> choose_file_to_open(wxWindow* parent, const wxString& title,
                                        const std::optional<FileKind>& kind) {
    wxFileDialog dialog(parent, title, {}, {},
                        (kind ? wildcard_of(*kind) + '|' : wxString()) + tr("All files") + '|' +
                            wxALL_FILES_PATTERN,
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    return dialog.ShowModal() == wxID_OK ? std::optional(path_from_wx(dialog.GetPath()))
                                         : std::nullopt;
}

std::optional<Path> choose_file_to_save(wxWindow* parent, const wxString& title,
                                        const Path& suggestion,
                                        const std::vector<FileKind>& kinds) {
    wxString wildcard;
    for (const FileKind& kind : kinds) {
        wildcard << (wildcard.empty() ? "" : "|") << wildcard_of(kind);
    }
    wxFileDialog dialog(parent, title, path_to_wx(suggestion.parent_path()),
                        path_to_wx(suggestion.filename()), wildcard,
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    Path file = path_from_wx(dialog.GetPath());
    if (std::any_of(kinds.begin(), kinds.end(), [&file](const FileKind& kind) {
            return kind.extensions.front() == extension_of(file);
        })) {
        return file;
    }
    // The dialog asked about the name as typed, not about this one.
    const auto chosen = static_cast<std::size_t>(std::max(dialog.GetFilterIndex(), 0));
    file += "." + kinds.at(chosen).extensions.front();
    std::error_code unreadable;
    if (std::filesystem::exists(file, unreadable) &&
        !confirm(parent, tr("Replace {0}?", to_utf8(file.filename())),
                 tr("A file of that name is already there."), tr("Replace"))) {
        return std::nullopt;
    }
    return file;
}

std::string extension_of(const Path& file) {
    const std::string extension = to_lower(to_utf8(file.extension()));
    return extension.empty() ? extension : extension.substr(1);
}

} // namespace cinque::gui
