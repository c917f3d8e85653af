#include "app/gui/match/results_view.hpp"

#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/report/findings.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"

#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace cinque::gui {
namespace {

// A page whose `content` fills it, above a row with `below`.
wxWindow* fill_page(wxWindow* page, wxWindow* content, wxWindow* below) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(content, wxSizerFlags(1).Expand());
    column->Add(below, wxSizerFlags().Border());
    page->SetSizer(column);
    return page;
}

std::vector<Message> sentences_about(const MatchResults& results) {
    std::vector<Message> sentences = warnings(results);
    const auto add = [&sentences](const std::vector<Message>& more) {
        sentences.insert(sentences.end(), more.begin(), more.end());
    };
    add(findings(results));
    for (const Standing& player : results.standings) {
        add(forfeit_findings(player));
    }
    for (const LeftOut& entry : results.terms.left_out) {
        sentences.push_back(message("Left out: {0}", entry.reason));
    }
    return sentences;
}

} // namespace

ResultsView::ResultsView(wxWindow* parent, const MatchSession& session, bool crosses_and_circles,
                         const ResultsActions& actions)
    : wxNotebook(parent, wxID_ANY, wxDefaultPosition, parent->GetClientSize() / 2),
      session_(session), pairings_(Schedule(session.terms()).pairings()),
      crosses_and_circles_(crosses_and_circles) {
    set_accessible_name(*this, tr("Details"));
    AddPage(standings_page(), tr("Standings"));
    games_ = new GameList(this, session, crosses_and_circles, actions.game_selected,
                          actions.game_opened);
    AddPage(games_, tr("Games"));
    if (pairings_.size() > 1) {
        cross_table_ = new TableView(this, tr("Cross Table"), crosses_and_circles);
        AddPage(cross_table_, tr("Cross Table"));
        AddPage(plot_page(), tr("Plot"));
    }
    AddPage(command_page(actions.failed), tr("Command"));
    SetMinSize(FromDIP(wxSize(300, 160)));
}

// Two players leave room for their plot.
wxWindow* ResultsView::standings_page() {
    const bool is_duel = pairings_.size() == 1;
    const int line_height = GetCharHeight();
    auto* page = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetSize());
    standings_ = new TableView(page, tr("Standings"), crosses_and_circles_);
    standings_->SetMinSize({-1, 4 * (line_height + FromDIP(6))});
    auto* scrolled = new wxScrolledWindow(page, wxID_ANY, wxDefaultPosition, GetSize(), wxVSCROLL);
    set_accessible_name(*scrolled, tr("Findings"));
    scrolled->SetScrollRate(0, line_height);
    scrolled->SetMinSize({-1, line_height * (is_duel ? 6 : 4)});
    findings_ = new WrappedText(scrolled);
    findings_->SetName("match findings");
    scrolled->SetSizer(new wxBoxSizer(wxVERTICAL));
    scrolled->GetSizer()->Add(findings_, wxSizerFlags().Expand());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(standings_, wxSizerFlags(is_duel ? 0 : 1).Expand());
    // Swap2 adds several lines, so the findings then take their share of the height.
    column->Add(
        scrolled,
        wxSizerFlags(session_.terms().plan.is_swap2() ? 1 : 0).Expand().Border(wxALL, FromDIP(8)));
    if (is_duel) {
        plot_ = new EloPlot(page);
        column->Add(plot_, wxSizerFlags(1).Expand());
    }
    page->SetSizer(column);
    return page;
}

wxWindow* ResultsView::plot_page() {
    auto* page = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetSize());
    plot_ = new EloPlot(page);
    pairing_ = choice(page, tr("Pairing"), [this](std::size_t) { show_plot(); });
    const std::vector<std::string> names = session_.terms().names();
    std::vector<wxString> items;
    items.reserve(pairings_.size());
    for (const Pairing& pairing : pairings_) {
        items.push_back(tr("{0} against {1}", names[pairing.first], names[pairing.second]));
    }
    set_items(*pairing_, items, 0);
    return fill_page(page, plot_, pairing_);
}

wxWindow* ResultsView::command_page(const std::function<void(const Message&)>& failed) {
    auto* page = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetSize());
    const std::string line = "cinque-cli " + join_command_line(session_.arguments());
    auto* text = new wxTextCtrl(page, wxID_ANY, to_wx(line), wxDefaultPosition, wxDefaultSize,
                                wxTE_MULTILINE | wxTE_READONLY);
    text->SetFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    set_accessible_name(*text, tr("Equivalent command"));
    const auto copy = [failed, line] {
        try {
            copy_text(line);
        } catch (const Error& error) {
            failed(error.reason());
        }
    };
    return fill_page(page, text, button(page, tr("Copy"), copy));
}

void ResultsView::show(const MatchResults& results) {
    using enum Column;
    std::vector columns{rank,     name,      elo,          score,      tally,
                        forfeits, mean_move, longest_move, late_moves, peak_memory};
    if (pairings_.size() == 1) { // In the room of the rank and the rating.
        columns.insert(columns.end(), {as_black, as_white});
    }
    standings_->show(standings_table(results, columns));
    if (cross_table_ != nullptr) {
        cross_table_->show(cross_table(results));
    }
    findings_->set_text(tr(sentences_about(results), '\n', crosses_and_circles_));
    show_plot();
    games_->update();
}

void ResultsView::show_plot() {
    const auto index = static_cast<std::size_t>(pairing_ != nullptr ? pairing_->GetSelection() : 0);
    const std::vector<Entrant>& entrants = session_.terms().entrants;
    plot_->show(session_.feed().curve(index), entrants[pairings_[index].first].name,
                entrants[pairings_[index].second].name);
}

} // namespace cinque::gui
