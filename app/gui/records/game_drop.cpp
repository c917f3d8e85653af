#include "app/gui/records/game_drop.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/clipbrd.h>
#include <wx/dataobj.h>
#include <wx/dnd.h>

#include <cstddef>
#include <utility>

namespace cinque::gui {
namespace {

// On GTK a link comes in the same format as a file, and wxWidgets would drop it as no file's name.
class FilesOrLinks final : public wxFileDataObject {
public:
#ifdef __WXGTK__
    bool SetData(const wxDataFormat& /*format*/, std::size_t size, const void* data) override {
        return SetData(size, data);
    }

    bool SetData(std::size_t size, const void* data) override {
        links.assign(static_cast<const char*>(data), size);
        std::erase(links, '\0');
        return wxFileDataObject::SetData(size, data);
    }
#endif

    std::string links;
};

class GameDropTarget final : public wxDropTarget {
public:
    GameDropTarget(wxWindow& window, DropReceivers receivers)
        : window_(window), receivers_(std::move(receivers)) {
        formats_->Add(files_, true);
        formats_->Add(text_);
        SetDataObject(formats_);
    }

    // Never a move, which would take the text out of the other program.
    wxDragResult OnDragOver(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*wanted*/) override {
        return wxDragCopy;
    }

    wxDragResult OnData(wxCoord /*x*/, wxCoord /*y*/, wxDragResult /*wanted*/) override {
        if (!GetData()) {
            return wxDragNone;
        }
        const bool is_text = formats_->GetReceivedFormat() != wxDF_FILENAME;
        if (is_text || files_->GetFilenames().empty()) {
            const std::string text = is_text ? from_wx(text_->GetText()) : files_->links;
            window_.CallAfter([receive = receivers_.text, text] { receive(text); });
            return wxDragCopy;
        }
        for (const wxString& name : files_->GetFilenames()) {
            window_.CallAfter([receive = receivers_.file, name] { receive(path_from_wx(name)); });
        }
        return wxDragCopy;
    }

private:
    wxWindow& window_;
    DropReceivers receivers_;
    // The target owns the first, and that owns the others.
    wxDataObjectComposite* formats_ = new wxDataObjectComposite;
    FilesOrLinks* files_ = new FilesOrLinks;
    wxTextDataObject* text_ = new wxTextDataObject;
};

} // namespace

void accept_drops(wxWindow& window, DropReceivers receivers) {
    window.SetDropTarget(new GameDropTarget(window, std::move(receivers)));
}

std::optional<Path> pasted_file() {
    const wxClipboardLocker open;
    wxFileDataObject files;
    if (!open || !wxTheClipboard->GetData(files) || files.GetFilenames().empty()) {
        return std::nullopt;
    }
    return path_from_wx(files.GetFilenames().front());
}

} // namespace cinque::gui
