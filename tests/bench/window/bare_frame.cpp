// The least that a wxWidgets program can show: what the window's start is compared with.
#include <wx/app.h>
#include <wx/frame.h>

class BareApp final : public wxApp {
public:
    bool OnInit() override {
        auto* frame = new wxFrame(nullptr, wxID_ANY, "Bare", wxDefaultPosition, {1040, 760});
        frame->SetBackgroundColour({0xE0, 0xB8, 0x70}); // Like the board, so that it is seen alike.
        return frame->Show();
    }
};

wxIMPLEMENT_APP(BareApp);
