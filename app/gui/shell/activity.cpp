#include "app/gui/shell/activity.hpp"

#include "core/play/status.hpp"
#include "core/text/error.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

void Activity::choose(Point point) {
    if (table() == nullptr) {
        throw Error(message("No move can be played here."));
    }
    table()->play(point);
}

void Activity::step(int moves) {
    if (table() != nullptr) {
        table()->go_by(moves);
    }
}

bool Activity::can_undo() {
    return table() != nullptr ? table()->can_undo() : game().can_undo();
}

bool Activity::can_redo() {
    return table() != nullptr ? table()->can_redo() : game().can_redo();
}

void Activity::undo() {
    table() != nullptr ? table()->undo() : step(-1);
}

void Activity::redo() {
    table() != nullptr ? table()->redo() : step(1);
}

bool Activity::can_hint() {
    return table() != nullptr && table()->can_hint();
}

void Activity::hint() {
    if (table() != nullptr) {
        table()->request_hint();
    }
}

void Activity::show_ending(Tone tone, const wxString& title, const wxString& detail,
                           std::vector<NoticeAction> actions) {
    if (ending_ == nullptr) {
        if (title.empty()) {
            return;
        }
        if (ending_place_ == nullptr) {
            GetSizer()->Add(ending_place(), wxSizerFlags().Expand());
        }
        ending_ = new EndingCard(this);
        ending_place_->Add(ending_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
    }
    ending_->Show(!title.empty());
    if (!title.empty()) {
        ending_->show(tone, title, detail, std::move(actions));
    }
    Layout();
}

wxSizer* Activity::ending_place() {
    if (ending_place_ == nullptr) {
        ending_place_ = new wxBoxSizer(wxVERTICAL);
    }
    return ending_place_;
}

View view_of(const Table& table, bool numbers) {
    // Their order says whose stones an opening's are.
    View view{scene_of(table.game(), numbers || table.place().is_in_opening()),
              status_sentences(table)};
    view.placing =
        table.awaits_human() && table.choices().empty() ? table.game().to_move() : Stone::none;
    if (const std::optional<Point> hint = table.hint()) {
        view.scene.marks.push_back({*hint, Shape::ring, Ink::hint});
    }
    return view;
}

} // namespace cinque::gui
