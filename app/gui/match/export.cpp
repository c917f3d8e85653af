#include "app/gui/match/export.hpp"

#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/arena/report/match_page.hpp"
#include "core/arena/report/report.hpp"

namespace cinque::gui {

std::optional<Path> choose_export_file(wxWindow* parent) {
    return choose_file_to_save(parent, tr("Export Match"), "match",
                               {{tr("Web page (HTML)"), {"html"}},
                                {tr("All games (SGF)"), {"sgf"}},
                                {tr("Standings (CSV)"), {"csv"}},
                                {tr("Results (JSON)"), {"json"}},
                                {tr("Results (text)"), {"txt"}}});
}

void export_match(const Path& match_folder, const Path& file, const Wording& wording) {
    const std::string kind = extension_of(file);
    if (kind == "html") {
        MatchPage page(wording);
        const MatchResults results = read_match_results(match_folder, page.listener());
        write_file(file, page.html(results));
    } else if (kind == "sgf") {
        export_match_games(match_folder, file);
    } else if (kind == "csv") {
        write_file(file, csv_report(read_match_results(match_folder)));
    } else if (kind == "json") {
        write_file(file, json_report(read_match_results(match_folder)));
    } else {
        write_file(file, text_report(read_match_results(match_folder)));
    }
}

} // namespace cinque::gui
