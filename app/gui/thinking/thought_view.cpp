#include "app/gui/thinking/thought_view.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/arena/quantities.hpp"
#include "core/arena/report/thought_words.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {

ThoughtView::ThoughtView(wxWindow* parent, int lines)
    : WrappedText(parent, {}, lines, TextStyle::note) {}

void ThoughtView::show_report(const std::optional<Report>& report) {
    show(report ? std::vector<Message>() : std::vector{message("Thinking…")}, report);
}

void ThoughtView::show_thought(const Thought& thought) {
    const std::string time = format_move_time(thought.time);
    show({thought.is_late ? message("{0} (late)", time) : verbatim(time)}, thought.report);
}

void ThoughtView::show(std::vector<Message> figures, const std::optional<Report>& report) {
    constexpr std::size_t longest_line = 7;
    Report shown = report.value_or(Report());
    shown.line.resize(std::min(shown.line.size(), longest_line));
    for (Message& figure : report_figures(shown)) {
        figures.push_back(std::move(figure));
    }
    wxString text;
    for (const Message& figure : figures) {
        wxString words = tr(figure);
        words.Replace(" ", wxString(wxUniChar(0xA0))); // A line breaks only between figures.
        text += (text.empty() ? "" : ", ") + words;
    }
    set_text(shown.line.empty() ? text : text + '\n' + to_wx(line_text(shown)));
}

} // namespace cinque::gui
