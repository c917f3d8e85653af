#include "app/gui/match/export.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/arena/report/report.hpp"
#include "core/text/strings.hpp"

#include <wx/filedlg.h>

#include <algorithm>
#include <array>

namespace cinque::gui {
namespace {

struct ExportFormat {
    const char* extension;
    Message name;
    std::string (*report)(const MatchResults&); // Null for the games.
};

} // namespace

std::optional<Path> ask_and_export(wxWindow* parent, const Path& match_folder) {
    const std::array<ExportFormat, 4> formats{{{".sgf", message("All games (SGF)"), nullptr},
                                               {".csv", message("Standings (CSV)"), csv_report},
                                               {".json", message("Results (JSON)"), json_report},
                                               {".txt", message("Results (text)"), text_report}}};
    wxString filters;
    for (const ExportFormat& format : formats) {
        filters << (filters.empty() ? "" : "|") << tr(format.name) << "|*" << format.extension;
    }
    wxFileDialog dialog(parent, tr("Export Match"), {}, "match", filters,
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }

    // An extension that the user typed counts for more than the filter.
    Path file = path_from_wx(dialog.GetPath());
    const std::string typed = to_lower(to_utf8(file.extension()));
    auto format = std::find_if(formats.begin(), formats.end(),
                               [&](const ExportFormat& known) { return typed == known.extension; });
    if (format == formats.end()) {
        format = formats.begin() + std::max(dialog.GetFilterIndex(), 0);
        file += format->extension;
        std::error_code unreadable;
        if (std::filesystem::exists(file, unreadable) &&
            !confirm(parent, tr("Replace {0}?", to_utf8(file.filename())),
                     tr("A file of this name exists already."), tr("Replace"))) {
            return std::nullopt;
        }
    }
    if (format->report == nullptr) {
        export_match_games(match_folder, file);
    } else {
        write_file(file, format->report(read_match_results(match_folder)));
    }
    return file;
}

} // namespace cinque::gui
