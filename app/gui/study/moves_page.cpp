#include "app/gui/study/moves_page.hpp"

#include "app/gui/study/study_dialogs.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/gtk.hpp"
#include "app/gui/widgets/keyboard_layout.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/sizer.h>

#include <array>
#include <span>
#include <tuple>
#include <variant>

namespace cinque::gui {
namespace {

constexpr int page_margin = 4;
constexpr std::size_t most_moves_deleted_unasked = 100;

wxString verdict_name(MoveVerdict verdict) {
    // In the order of MoveVerdict.
    const std::array names{tr("No verdict"),   tr("Good move"),     tr("Very good move"),
                           tr("Bad move"),     tr("Very bad move"), tr("Interesting move"),
                           tr("Doubtful move")};
    return names.at(static_cast<std::size_t>(verdict));
}

MarkupKind shape_set_by(Tool tool) {
    switch (tool) {
    case Tool::circle:
        return MarkupKind::circle;
    case Tool::square:
        return MarkupKind::square;
    case Tool::triangle:
        return MarkupKind::triangle;
    default:
        return MarkupKind::cross;
    }
}

} // namespace

MovesPage::MovesPage(wxWindow* parent, Shell& shell)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, parent->GetSize()), shell_(shell),
      tree_view_(new TreeView(this, shell.session.tree(), [this](NodeId node) { go_to(node); })),
      table_events_(shell.session.table().listen([this](TableEvent event) {
          if (event == TableEvent::started) {
              writer_.finish();
              tool_ = Tool::move;
              done_ = {};
          }
      })) {
    tree_view_->Bind(wxEVT_CHAR_HOOK,
                     [this](wxKeyEvent& event) { event.Skip(!take_tree_key(event)); });
    tree_view_->Bind(wxEVT_CONTEXT_MENU,
                     [this](wxContextMenuEvent&) { pop_up_menu(*tree_view_, move_entries()); });
    // Escape goes on to the board too, which drops its cursor.
    shell.stage.board().Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const int key = IsShownOnScreen() && !event.HasAnyModifiers() ? event.GetKeyCode() : 0;
        if (key == WXK_ESCAPE || key == WXK_DELETE || key == WXK_BACK) {
            take_tree_key(event);
        }
        event.Skip();
    });

    const int margin = FromDIP(page_margin);
    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, margin);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(tree_view_, wxSizerFlags(5).Expand());
    column->Add(make_tree_tools(), row);
    column->Add(make_board_tools(), wxSizerFlags(row).Border(wxLEFT | wxRIGHT, margin));
    make_comment_box();
    column->Add(comment_heading_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, 2 * margin));
    column->Add(comment_, wxSizerFlags(2).Expand().Border(wxALL, margin));
    SetSizer(column);
}

void MovesPage::choose_tool(Tool tool) {
    tool_ = tool;
    done_ = {};
    shell_.stage.refresh();
}

void MovesPage::play(Point point) {
    shell_.session.add_line(std::span(&point, 1));
}

void MovesPage::use_tool(Point point) {
    Session& session = shell_.session;
    if (tool() == Tool::move) {
        play(point);
    } else if (tool() == Tool::letter) {
        session.edit(toggle_letter(tree(), point));
    } else if (tool() != Tool::text) {
        session.edit(toggle_shape(tree(), point, shape_set_by(tool())));
    } else if (const auto text = ask_for_label(this, point, label_at(tree(), point))) {
        session.edit(set_label_at(tree(), point, *text));
    }
}

void MovesPage::edit(Edit edit, Message done) {
    if (edit.empty()) {
        return;
    }
    const bool moves_lines = std::holds_alternative<PlaceChange>(edit.front());
    if (moves_lines && std::holds_alternative<HeaderChange>(edit.back())) {
        done =
            message("The main line is now another, so its result is cleared. Undo brings it back.");
    }
    try {
        shell_.session.edit(std::move(edit));
    } catch (const Error& error) {
        done = error.reason();
    }
    if (!done.empty()) {
        done_ = std::move(done);
        done_at_ = {tree().version(), tree().node()};
        shell_.stage.refresh();
    }
}

void MovesPage::undo() {
    shell_.session.table().browse([](GameTree& own) { own.undo_edit(); });
}

void MovesPage::redo() {
    shell_.session.table().browse([](GameTree& own) { own.redo_edit(); });
}

Message MovesPage::status() const {
    if (!done_.empty() && done_at_ == std::pair{tree().version(), tree().node()}) {
        return done_;
    }
    if (tool() == Tool::move) {
        return {};
    }
    if (tool() == Tool::text) {
        return message("Click a point to write its label. Esc goes back to playing moves.");
    }
    return message(
        "Click a point to mark it, and again to clear it. Esc goes back to playing moves.");
}

void MovesPage::refresh() {
    tree_view_->refresh(shell_.stage.theme());
    for (const std::vector<Command>* commands : {&line_commands_, &other_commands_}) {
        for (const Command& command : *commands) {
            command.button->Enable(command.is_enabled());
        }
    }
    for (const auto& [tool, control] : tool_buttons_) {
        control->SetValue(tool == tool_);
    }
    for (const auto& [control, sign] : {std::pair{good_, '!'}, std::pair{bad_, '?'}}) {
        control->Enable(tree().record().move(tree().node()).has_value());
        control->SetValue(verdict_sign(verdict()).starts_with(sign));
    }
    refresh_comment();
}

ToolRow* MovesPage::make_tree_tools() {
    auto* row = new ToolRow(this);
    const auto add = [row](std::vector<Command>& commands, Symbol symbol, Command command) {
        command.button = row->add_button(symbol, command.name, command.run);
        commands.push_back(std::move(command));
    };
    const auto add_edit = [&](Symbol symbol, const wxString& name,
                              const std::function<Edit()>& make) {
        add(line_commands_, symbol,
            {name, [make] { return !make().empty(); }, [this, make] { edit(make()); }});
    };
    add(other_commands_, Symbol::left,
        {tr("Back"), [this] { return tree().game().can_undo() || tree().line().earlier; },
         [this] { shell_.session.table().go_by(-1); }});
    add(other_commands_, Symbol::right,
        {tr("Forward"), [this] { return tree().game().can_redo() || tree().line().later; },
         [this] { shell_.session.table().go_by(1); }});
    row->AddStretchSpacer();
    add_edit(Symbol::top, tr("Make Main Line"), [this] { return promote_line(tree()); });
    add_edit(Symbol::up, tr("Move Variation Up"),
             [this] { return shift_variation(tree(), Shift::up); });
    add_edit(Symbol::down, tr("Move Variation Down"),
             [this] { return shift_variation(tree(), Shift::down); });
    add(line_commands_, Symbol::bin,
        {tr("Delete from This Move"), [this] { return !delete_move(tree()).empty(); },
         [this] { delete_current_move(); }});
    row->AddStretchSpacer();
    add(other_commands_, Symbol::undo,
        {tr("Undo"), [this] { return tree().can_undo_edit(); }, [this] { undo(); }});
    add(other_commands_, Symbol::redo,
        {tr("Redo"), [this] { return tree().can_redo_edit(); }, [this] { redo(); }});
    return row;
}

ToolRow* MovesPage::make_board_tools() {
    auto* row = new ToolRow(this);
    for (const auto& [tool, symbol, name] :
         {std::tuple{Tool::move, Symbol::stone, tr("Play Moves")},
          std::tuple{Tool::letter, Symbol::letter, tr("Letters")},
          std::tuple{Tool::text, Symbol::tag, tr("Your Own Labels")},
          std::tuple{Tool::circle, Symbol::circle, tr("Circles")},
          std::tuple{Tool::square, Symbol::square, tr("Squares")},
          std::tuple{Tool::triangle, Symbol::triangle, tr("Triangles")},
          std::tuple{Tool::cross, Symbol::cross, tr("Crosses")}}) {
        tool_buttons_.emplace_back(tool, row->add_toggle(symbol, name, [this, chosen = tool] {
            choose_tool(chosen == tool_ ? Tool::move : chosen);
        }));
    }
    row->AddStretchSpacer();
    const auto add_verdict = [&](Symbol symbol, MoveVerdict given) {
        return row->add_toggle(symbol, verdict_name(given), [this, given] {
            const bool is_set = verdict_sign(verdict()).starts_with(verdict_sign(given));
            set_verdict(is_set ? MoveVerdict::none : given);
        });
    };
    good_ = add_verdict(Symbol::exclamation, MoveVerdict::good);
    bad_ = add_verdict(Symbol::question, MoveVerdict::bad);
    return row;
}

void MovesPage::make_comment_box() {
    comment_heading_ = new Label(this, tr("Comment"), TextStyle::note, wxST_NO_AUTORESIZE);
    comment_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(200, 80)),
                              wxTE_MULTILINE);
    set_accessible_name(*comment_, tr("Comment"));
    comment_->SetMinSize(FromDIP(wxSize(100, 40)));
#ifdef __WXGTK__ // Its text would touch the frame.
    for (const char* setter : {"gtk_text_view_set_left_margin", "gtk_text_view_set_right_margin",
                               "gtk_text_view_set_top_margin"}) {
        call_gtk(setter, comment_->GetConnectWidget(), page_margin);
    }
#endif
    comment_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
        const std::string text = from_wx(comment_->GetValue());
        shell_.session.table().browse([&](GameTree& own) { writer_.write(own, text); });
    });
    comment_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        if (!IsBeingDeleted()) {
            writer_.finish();
        }
    });
    comment_->Bind(wxEVT_CHAR_HOOK,
                   [this](wxKeyEvent& event) { event.Skip(!take_comment_key(event)); });
}

void MovesPage::go_to(NodeId node) {
    shell_.session.table().browse([node](GameTree& own) { go_to_cell(own, node); });
}

void MovesPage::delete_current_move() {
    const std::size_t count = moves_to_delete(tree());
    if (delete_move(tree()).empty() ||
        (count > most_moves_deleted_unasked &&
         !confirm(this, tr(plural_message("Delete {0} move?", "Delete {0} moves?", count)),
                  tr("Undo can bring them back until you open another game or quit."),
                  tr("Delete")))) {
        return;
    }
    edit(delete_move(tree()),
         plural_message("{0} move is deleted. Undo brings it back.",
                        "{0} moves are deleted. Undo brings them back.", count));
}

void MovesPage::set_verdict(MoveVerdict chosen) {
    edit(verdict_edit(tree().record(), tree().node(), chosen));
}

bool MovesPage::take_tree_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const Shift shift = key == WXK_UP ? Shift::up : Shift::down;
    if ((key == WXK_UP || key == WXK_DOWN) && event.GetModifiers() == wxMOD_SHIFT) {
        edit(shift_variation(tree(), shift));
        return true;
    }
    switch (event.HasAnyModifiers() ? WXK_NONE : key) {
    case WXK_LEFT:
    case WXK_RIGHT:
        shell_.session.table().go_by(key == WXK_LEFT ? -1 : 1);
        return true;
    case WXK_UP:
    case WXK_DOWN:
        go_to(neighbouring_variation(tree(), shift).value_or(tree().node()));
        return true;
    case WXK_DELETE:
    case WXK_BACK:
        delete_current_move();
        return true;
    case WXK_ESCAPE:
        choose_tool(Tool::move);
        return true;
    default:
        return false;
    }
}

// A comment is an edit like any other, so the box's own Undo, which GTK lacks, is not used.
bool MovesPage::take_comment_key(const wxKeyEvent& event) {
    const int key = latin_key_code(event);
    const int modifiers = event.GetModifiers();
    if (key == 'Z' && modifiers == wxMOD_CONTROL) {
        undo();
    } else if ((key == 'Y' && modifiers == wxMOD_CONTROL) ||
               (key == 'Z' && modifiers == (wxMOD_CONTROL | wxMOD_SHIFT))) {
        redo();
    } else if (key == WXK_ESCAPE) {
        shell_.stage.board().SetFocus();
    } else {
        return false;
    }
    return true;
}

std::vector<MenuEntry> MovesPage::move_entries() {
    std::vector<MenuEntry> entries;
    entries.reserve(line_commands_.size());
    for (const Command& command : line_commands_) {
        entries.push_back({command.name, command.is_enabled() ? command.run : nullptr});
    }
    if (tree().record().move(tree().node())) {
        entries.emplace_back();
        for (const MoveVerdict offered : all_verdicts) {
            const bool is_set = offered == verdict();
            entries.push_back(
                {verdict_name(offered) + "  " + to_wx(verdict_sign(offered)),
                 [this, next = is_set ? MoveVerdict::none : offered] { set_verdict(next); },
                 is_set});
        }
    }
    return entries;
}

void MovesPage::refresh_comment() {
    const std::optional<Point> move = tree().game().last_move();
    set_label(*comment_heading_, move ? tr("Comment on {0}", *move) : tr("Comment on the start"));
    const wxString text = to_wx(tree().line().comments[tree().game().cursor()]);
    if (comment_->GetValue() != text) {
        comment_->ChangeValue(text);
    }
}

} // namespace cinque::gui
