#include "app/gui/thinking/thought_figures.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/report_words.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace cinque::gui {
namespace {

// It keeps its place, so that nothing moves as the figures change.
Label* steady_label(wxWindow* parent, const wxString& text, TextStyle style, long alignment) {
    auto* const label = new Label(parent, text, style, wxST_NO_AUTORESIZE | alignment);
    label->SetMinSize({parent->FromDIP(40), label->GetBestSize().y});
    return label;
}

std::string short_count(std::int64_t count) {
    if (count < 10'000) {
        return std::to_string(count);
    }
    return count < 10'000'000 ? std::to_string(count / 1000) + " k"
                              : std::to_string(count / 1'000'000) + " M";
}

} // namespace

ThoughtFigures::ThoughtFigures(wxWindow* parent) : wxPanel(parent) {
    DisableFocusFromKeyboard();
    auto* const row = new wxBoxSizer(wxHORIZONTAL);
    chance_ = add_figure(*row, tr("Chance"));
    score_ = add_figure(*row, tr("Score"));
    depth_ = add_figure(*row, tr("Depth"));
    nodes_ = add_figure(*row, tr("Nodes"));
    line_ =
        steady_label(this, " ", TextStyle::note, wxALIGN_CENTRE_HORIZONTAL | wxST_ELLIPSIZE_END);
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(row, wxSizerFlags().Expand());
    column->Add(line_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(3)));
    SetSizer(column);
}

void ThoughtFigures::show(const std::optional<Report>& report, const wxColour& curve) {
    constexpr std::size_t longest_line = 6;
    const wxString dash = to_wx("–");
    Report shown = report.value_or(Report());
    shown.line.resize(std::min(shown.line.size(), longest_line));
    if (shown.proven != 0) {
        set_label(*chance_.caption, shown.proven > 0 ? tr("To win") : tr("To lose"));
        set_label(*chance_.value, std::to_string(std::abs(shown.proven)));
    } else {
        // Only a proof is certain.
        set_label(*chance_.caption, tr("Chance"));
        set_label(*chance_.value,
                  shown.win_probability
                      ? tr("{0}%", std::clamp(std::lround(*shown.win_probability * 100), 1L, 99L))
                      : dash);
    }
    if (chance_.value->SetForegroundColour(curve)) {
        chance_.value->Refresh();
    }
    set_label(*score_.value,
              shown.proven == 0 && has_score(shown) ? wxString::Format("%+d", shown.score) : dash);
    set_label(*depth_.value, shown.depth > 0 ? to_wx(std::to_string(shown.depth)) : dash);
    set_label(*nodes_.value, shown.nodes > 0 ? to_wx(short_count(shown.nodes)) : dash);
    set_label(*line_, shown.line.empty() ? wxString() : tr("Line: {0}", line_text(shown)));
}

ThoughtFigures::Figure ThoughtFigures::add_figure(wxSizer& row, const wxString& caption) {
    const Figure figure{steady_label(this, "0", TextStyle::strong, wxALIGN_CENTRE_HORIZONTAL),
                        steady_label(this, caption, TextStyle::note, wxALIGN_CENTRE_HORIZONTAL)};
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(figure.value, wxSizerFlags().Expand());
    column->Add(figure.caption, wxSizerFlags().Expand());
    row.Add(column, wxSizerFlags(1));
    return figure;
}

} // namespace cinque::gui
