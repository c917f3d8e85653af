#include "tests/gui/layout_check.hpp"

#include "app/gui/records/record_list.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/words.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dataview.h>
#include <wx/listctrl.h>
#include <wx/notebook.h>
#include <wx/scrolwin.h>
#include <wx/statbox.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace cinque::test {
namespace {

using Faults = std::vector<std::string>;

std::string name_in_fault(const wxWindow& control) {
    return '"' + gui::from_wx(control.GetLabel().empty() ? control.GetName() : control.GetLabel()) +
           '"';
}

// Measured anew: the size that a control claims to need can be wrong, which is how text gets cut.
wxSize text_size(const wxWindow& control, const wxString& text) {
    wxSize size;
    for (const wxString& line : wxSplit(text, '\n', '\0')) {
        size.x = std::max(size.x, control.GetTextExtent(line).x);
        size.y += control.GetCharHeight();
    }
    return size;
}

// The least in which the control's text shows whole.
wxSize room_for_text(const wxWindow& control) {
    const auto with_frame = [&control](const wxString& text, int width) {
        return text_size(control, text) + control.FromDIP(wxSize(width, 0));
    };
    if (const auto* label = dynamic_cast<const wxStaticText*>(&control)) {
        // A name or a path of the user's may be shortened, if its tooltip has all of it.
        const bool may_shorten = label->IsEllipsized() && !label->GetToolTipText().empty();
        return may_shorten ? wxSize() : text_size(control, label->GetLabelText());
    }
    if (const auto* flat = dynamic_cast<const gui::FlatButton*>(&control)) {
        return with_frame(flat->text(), 10);
    }
    if (const auto* button = dynamic_cast<const wxAnyButton*>(&control)) {
        return with_frame(button->GetLabelText(), 10);
    }
    if (const auto* box = dynamic_cast<const wxCheckBox*>(&control)) {
        return with_frame(box->GetLabelText(), 16);
    }
    if (const auto* list = dynamic_cast<const wxChoice*>(&control)) {
        return with_frame(list->GetStringSelection(), 34);
    }
    const auto* entry = dynamic_cast<const wxTextCtrl*>(&control);
    return entry != nullptr && entry->IsSingleLine() ? with_frame(entry->GetHint(), 12) : wxSize();
}

void check_column(const wxWindow& list, const wxString& heading, int width, Faults& faults) {
    if (heading.empty()) {
        faults.push_back("A column of " + name_in_fault(list) + " has no heading");
    } else if (text_size(list, heading).x > width) {
        faults.push_back("The heading \"" + gui::from_wx(heading) + "\" is cut");
    }
}

// Returns whether the control is a list.
bool check_columns(const wxWindow& control, Faults& faults) {
    if (const auto* list = dynamic_cast<const wxListCtrl*>(&control)) {
        int all_widths = 0;
        for (int index = 0; index < list->GetColumnCount(); ++index) {
            all_widths += list->GetColumnWidth(index);
            wxListItem column;
            column.SetMask(wxLIST_MASK_TEXT);
            list->GetColumn(index, column);
            check_column(control, column.GetText(), list->GetColumnWidth(index), faults);
        }
        // A match's tables grow with its players, so they may scroll.
        if (dynamic_cast<const gui::RecordList*>(list) != nullptr &&
            all_widths > list->GetSize().x) {
            faults.push_back("A column of " + name_in_fault(control) + " is out of sight");
        }
        return true;
    }
    const auto* list = dynamic_cast<const wxDataViewCtrl*>(&control);
    for (unsigned index = 0; list != nullptr && index < list->GetColumnCount(); ++index) {
        const wxDataViewColumn& column = *list->GetColumn(index);
        check_column(control, column.GetTitle(), column.GetWidth(), faults);
    }
    return list != nullptr;
}

std::vector<wxWindow*> shown_children(const wxWindow& parent) {
    std::vector<wxWindow*> children;
    for (wxWindow* child : parent.GetChildren()) {
        if (child->IsShown() && !child->IsTopLevel() && parent.IsClientAreaChild(child)) {
            children.push_back(child);
        }
    }
    return children;
}

void check_window(wxWindow& window, Faults& faults) {
    const wxSize needed = room_for_text(window);
    if (needed.x > window.GetSize().x || needed.y > window.GetSize().y) {
        faults.push_back(name_in_fault(window) + " is cut");
    }
    if (const auto* book = dynamic_cast<const wxNotebook*>(&window)) {
        check_window(*book->GetCurrentPage(), faults);
        return;
    }
    if (check_columns(window, faults)) {
        return;
    }
    const bool scrolls = dynamic_cast<wxScrollHelper*>(&window) != nullptr;
    const wxRect room = window.GetClientRect();
    const std::vector<wxWindow*> children = shown_children(window);
    for (auto child = children.begin(); child != children.end(); ++child) {
        const wxRect place = (*child)->GetRect();
        if (!place.IsEmpty() && (scrolls ? place.GetRight() > room.width : !room.Contains(place))) {
            faults.push_back(name_in_fault(**child) + " sticks out of its place");
        }
        for (auto other = children.begin(); other != child; ++other) {
            if (place.Intersects((*other)->GetRect()) && !dynamic_cast<wxStaticBox*>(*other)) {
                faults.push_back(name_in_fault(**child) + " overlaps " + name_in_fault(**other));
            }
        }
        check_window(**child, faults);
    }
}

void add_notebooks(wxWindow& window, std::vector<wxNotebook*>& books) {
    if (auto* book = dynamic_cast<wxNotebook*>(&window)) {
        books.push_back(book);
    }
    for (wxWindow* child : shown_children(window)) {
        add_notebooks(*child, books);
    }
}

// A layout takes a few turns of the event loop, so only a fault that stays is one.
void expect_no_lasting_faults() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(4);
    Faults faults;
    for (int sound_polls = 0; sound_polls < 3;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        faults.clear();
        on_window_thread([&faults] {
            for (wxWindow* top : wxTopLevelWindows) {
                if (top->IsShown()) {
                    check_window(*top, faults);
                }
            }
        });
        sound_polls = faults.empty() ? sound_polls + 1 : 0;
        if (!faults.empty() && std::chrono::steady_clock::now() > deadline) {
            break;
        }
    }
    EXPECT_THAT(faults, testing::IsEmpty());
}

} // namespace

std::vector<std::string> layout_faults(wxWindow& window) {
    Faults faults;
    check_window(window, faults);
    return faults;
}

void expect_sound_layout() {
    expect_no_lasting_faults();
    std::vector<wxNotebook*> books;
    on_window_thread([&books] {
        for (wxWindow* top : wxTopLevelWindows) {
            add_notebooks(*top, books);
        }
    });
    for (wxNotebook* book : books) {
        // It ends on the tab that it began on.
        for (std::size_t left = read_window([book] { return book->GetPageCount(); }); left > 0;
             --left) {
            on_window_thread([book] { book->AdvanceSelection(); });
            expect_no_lasting_faults();
        }
    }
}

} // namespace cinque::test
