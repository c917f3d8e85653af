#include "app/gui/picture/diagram_dialog.hpp"

#include "app/gui/picture/animation.hpp"
#include "app/gui/picture/picture_preview.hpp"
#include "app/gui/picture/print_theme.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/records/png.hpp"
#include "core/text/error.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace cinque::gui {
namespace {

class DiagramDialog : public wxDialog {
public:
    DiagramDialog(const Shell& shell, Diagram diagram, DiagramChoices& choices, Path name)
        : wxDialog(&shell.frame, wxID_ANY, tr("Save Diagram"), wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          diagram_(std::move(diagram)), choices_(choices), name_(std::move(name)),
          screen_theme_(shell.stage.theme()), painter_(screen_theme_),
          preview_(new PicturePreview(this)),
          form_(new DiagramForm(this, diagram_, choices, screen_theme_.on_paper,
                                [this] { preview_soon(); })),
          status_(
              new Label(this, {}, TextStyle::muted, wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE)),
          copy_(button(this, tr("Copy &Image"), [this] { copy(); })),
          save_(dialog_button(this, wxID_OK, tr("Save…"))), next_step_(shell.executor),
          encoding_(shell.executor, [this](const Message& reason) { fail(reason); }) {
        status_->SetName("diagram status");
        lay_out();
        SetMinSize(size_on_screen(shell.frame, {720, 520}));
        SetSize(size_on_screen(shell.frame, {900, 680}));
        CentreOnParent();
        save_->SetDefault();
        save_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { save(); });
        start_preview();
    }

private:
    void lay_out() {
        auto* const top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(preview_, wxSizerFlags(1).Expand().DoubleBorder(wxRIGHT));
        top->Add(form_, wxSizerFlags().Expand());
        auto* const foot = new wxBoxSizer(wxHORIZONTAL);
        foot->Add(status_, wxSizerFlags(1).CentreVertical());
        foot->Add(copy_, wxSizerFlags().DoubleBorder(wxRIGHT));
        foot->Add(dialog_button(this, wxID_CANCEL, tr("Close")), wxSizerFlags().Border(wxRIGHT));
        foot->Add(save_);
        auto* const column = new wxBoxSizer(wxVERTICAL);
        column->Add(top, wxSizerFlags(1).Expand().DoubleBorder());
        column->Add(foot, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxBOTTOM));
        SetSizer(column);
    }

    // Turns the form's choices into scenes and a format.
    void prepare() {
        const Theme& theme = diagram_.style.print ? print_theme(screen_theme_) : screen_theme_;
        if (&theme != &painter_.theme()) {
            painter_ = Painter(theme);
        }
        scenes_ = choices_.pace ? diagram_.frames() : std::vector{diagram_.scene()};
        const int side = diagram_.style.print ? print_side : picture_side;
        format_ = {.side = choices_.pace ? animation_side(scenes_.size()) : side,
                   .crop = diagram_.style.crop ? area_of(scenes_) : std::nullopt,
                   .caption = form_->caption()};
    }

    wxImage draw(std::size_t frame) { return picture_of(painter_, scenes_.at(frame), format_); }

    // Not at once, so that typing stays quick.
    void preview_soon() {
        next_step_.start(Milliseconds(60), [this] { start_preview(); });
    }

    void start_preview() {
        prepare();
        preview(0);
        const wxSize size = preview_->picture().GetSize();
        const Message pixels = message("{0}×{1} pixels", size.x, size.y);
        tell(choices_.pace
                 ? plural_message("{1}, {0} frame", "{1}, {0} frames", scenes_.size(), pixels)
                 : pixels);
        copy_->Enable(!choices_.pace);
    }

    void preview(std::size_t frame) {
        preview_->show(draw(frame));
        if (choices_.pace && scenes_.size() > 1) {
            const std::size_t next = (frame + 1) % scenes_.size();
            next_step_.start(next == 0 ? final_pause : *choices_.pace,
                             [this, next] { preview(next); });
        }
    }

    void tell(const Message& status) {
        set_label(*status_, tr(status));
        status_->SetToolTip(tr(status));
    }

    void copy() {
        try {
            prepare();
            copy_image(draw(0));
            tell(message("Copied."));
        } catch (const Error& error) {
            fail(error.reason());
        }
    }

    void save() {
        const FileKind kind = choices_.pace ? FileKind{tr("GIF animations"), {"gif"}}
                                            : FileKind{tr("PNG pictures"), {"png"}};
        const std::optional<Path> file =
            choose_file_to_save(this, choices_.pace ? tr("Save as GIF") : tr("Save as PNG"),
                                Path(name_).replace_extension(kind.extensions.front()), {kind});
        if (!file) {
            return;
        }
        next_step_.cancel();
        prepare();
        if (choices_.pace) {
            set_busy(true);
            draw_next_frame(std::make_shared<std::vector<wxImage>>(), *file);
            return;
        }
        try {
            write_file(*file, png_with_game(to_png(draw(0)), diagram_.shown_record()));
            note_saved(*file);
        } catch (const Error& error) {
            fail(error.reason());
        }
    }

    // Text can be drawn on this thread only. The gaps keep the dialog and its Close alive.
    void draw_next_frame(const std::shared_ptr<std::vector<wxImage>>& frames, const Path& file) {
        if (frames->size() < scenes_.size()) {
            frames->push_back(draw(frames->size()));
            tell(message("Drawing frame {0} of {1}…", frames->size(), scenes_.size()));
            next_step_.start(Milliseconds(10),
                             [this, frames, file] { draw_next_frame(frames, file); });
            return;
        }
        tell(message("Saving…"));
        encoding_.run(
            [frames, pace = choices_.pace.value()](const StopSignal& stop) {
                return to_gif(std::move(*frames), pace, stop);
            },
            [this, file](const std::string& gif) {
                try {
                    write_file(file, gif);
                    note_saved(file);
                } catch (const Error& error) {
                    fail(error.reason());
                }
            });
    }

    // The dialog stays, for a correction or the next diagram.
    void note_saved(const Path& file) {
        name_ = file;
        set_busy(false);
        start_preview();
        tell(message("Saved as {0}.", to_utf8(file.filename())));
    }

    void set_busy(bool is_busy) {
        form_->Enable(!is_busy);
        save_->Enable(!is_busy);
    }

    void fail(const Message& reason) {
        set_busy(false);
        preview_soon();
        show_error(this, tr(reason), GetTitle());
    }

    Diagram diagram_;
    const DiagramChoices& choices_;
    Path name_;
    const Theme& screen_theme_;
    Painter painter_;
    std::vector<Scene> scenes_;
    PictureFormat format_;
    PicturePreview* preview_;
    DiagramForm* form_;
    Label* status_;
    wxButton* copy_;
    wxButton* save_;
    Timer next_step_; // Of the preview, or of drawing the frames to save.
    BackgroundTask encoding_;
};

} // namespace

void save_diagram(const Shell& shell, Diagram diagram, DiagramChoices& choices, const Path& name) {
    DiagramDialog(shell, std::move(diagram), choices, name).ShowModal();
}

} // namespace cinque::gui
