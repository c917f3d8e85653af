// A panel with a rounded, tinted background.
#pragma once

#include <wx/panel.h>

#include <cstdint>

namespace cinque::gui {

enum class Tone : std::uint8_t {
    plain,
    lit,   // It has the turn.
    good,  // A win, a solved puzzle.
    bad,   // A wrong answer.
    quiet, // A loss.
    even,  // A draw.
};

class Card : public wxPanel {
public:
    explicit Card(wxWindow* parent);

    void set_tone(Tone tone);
    [[nodiscard]] Tone tone() const { return tone_; }
    // The colour that goes with the tone, for an icon.
    [[nodiscard]] wxColour tone_colour() const;

    // Otherwise a card without buttons would be a stop for the Tab key.
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] wxColour fill() const;
    void match_children();
    void paint();

    Tone tone_ = Tone::plain;
};

} // namespace cinque::gui
