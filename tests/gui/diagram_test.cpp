#include "app/gui/picture/animation.hpp"
#include "app/gui/picture/diagram.hpp"
#include "app/gui/picture/picture_preview.hpp"
#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/gifdecod.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include <string>
#include <vector>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

gui::Diagram diagram_from(std::string_view text, std::size_t first, std::size_t last) {
    const Record record = read_games(text).front().record.value();
    return {record, record.line(), first, last};
}

std::vector<int> numbers_in(const gui::Scene& scene) {
    std::vector<int> numbers;
    numbers.reserve(scene.stones.size());
    for (const gui::SceneStone& stone : scene.stones) {
        numbers.push_back(stone.number);
    }
    return numbers;
}

std::string corners_of(const std::vector<gui::Scene>& scenes) {
    const std::optional<gui::BoardArea> area = gui::area_of(scenes);
    return area ? to_string(area->low) + to_string(area->high) : "whole";
}

// As a browser shows them: each over the one before.
std::vector<wxImage> frames_of_gif(const std::string& bytes, Milliseconds pace) {
    wxMemoryInputStream stream(bytes.data(), bytes.size());
    wxGIFDecoder decoder;
    EXPECT_EQ(decoder.LoadGIF(stream), wxGIF_OK);
    std::vector<wxImage> frames;
    for (unsigned index = 0; index < decoder.GetFrameCount(); ++index) {
        EXPECT_EQ(decoder.GetDelay(index), pace.count());
        wxImage frame;
        decoder.ConvertToImage(index, &frame);
        if (!frames.empty()) {
            wxImage whole = frames.back().Copy();
            whole.Paste(frame, 0, 0);
            frame = whole;
        }
        frames.push_back(frame);
    }
    return frames;
}

std::string pixels_in(const wxImage& image) {
    const auto* const data = image.GetData();
    return {data, data + std::ptrdiff_t{3} * image.GetWidth() * image.GetHeight()};
}

TEST(ADiagram, NumbersItsOwnMovesAndShowsNoLaterOnes) {
    gui::Diagram diagram = diagram_from("(;AB[aa];W[hh];B[ih];W[jh];B[kh];W[lh])", 3, 4);
    EXPECT_THAT(numbers_in(diagram.scene()), ElementsAre(0, 0, 0, 3, 4));
    diagram.style.numbers_from_one = true;
    EXPECT_THAT(numbers_in(diagram.scene()), ElementsAre(0, 0, 0, 1, 2));
    diagram.style.numbers = false;
    EXPECT_THAT(numbers_in(diagram.scene()), ElementsAre(0, 0, 0, 0, 0));
    EXPECT_EQ(format_points(diagram.shown_record().line().game.moves()), "h8i8j8k8");
}

TEST(ADiagram, HasAFrameBeforeItsFirstMoveAndEachFramesOwnLabels) {
    const char* const game = "(;B[hh];W[ih]LB[cc:a];B[jh])";
    const std::vector<gui::Scene> frames = diagram_from(game, 2, 3).frames();
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_THAT(numbers_in(frames[0]), ElementsAre(0));
    EXPECT_THAT(frames[1].markup, ElementsAre(Field(&Markup::text, "a")));
    EXPECT_THAT(frames[2].markup, ElementsAre());
    EXPECT_EQ(diagram_from(game, 1, 3).frames().size(), 3U);
    EXPECT_EQ(diagram_from(game, 1, 0).frames().size(), 1U);
}

TEST(ADiagram, CarriesWhatItShowsAndNoCommentOrVariation) {
    const char* const game = "(;RE[W+R];B[hh]TR[aa](;W[ih]C[Secret]LB[cc:a]TE[1])(;W[aa]))";
    const std::string whole = write_game(diagram_from(game, 1, 2).shown_record(), Format::sgf);
    EXPECT_THAT(whole,
                testing::AllOf(HasSubstr("RE[W+R]"), HasSubstr(";B[hh];W[ih]LB[cc:a]TE[1])")));
    const std::string part = write_game(diagram_from(game, 1, 1).shown_record(), Format::sgf);
    EXPECT_THAT(part, testing::AllOf(testing::Not(HasSubstr("RE[")), HasSubstr(";B[hh]TR[aa])")));
}

TEST(ADiagram, OfATurnedGameCarriesItsLabelsTurned) {
    Record record = diagram_from("(;B[aa]LB[ba:x])", 1, 1).record;
    record.turn(Symmetry::turn_clockwise);
    const gui::Diagram diagram{record, record.line(), 1, 1};
    EXPECT_THAT(write_game(diagram.shown_record(), Format::sgf), HasSubstr(";B[oa]LB[ob:x])"));
}

TEST(ADiagram, IsCroppedToItsStonesAndLabelsAndKeepsAnEdgeThatIsNear) {
    EXPECT_EQ(corners_of({diagram_from("h8", 1, 1).scene()}), "e5k11");
    EXPECT_EQ(corners_of({diagram_from("d4 k10", 1, 2).scene()}), "c3l11");
    EXPECT_EQ(corners_of({diagram_from("c3 m10", 1, 2).scene()}), "a1o11");
    EXPECT_EQ(corners_of(diagram_from("(;;B[hh]LB[dd:a];W[ih])", 1, 2).frames()), "c7j13");
    EXPECT_EQ(corners_of({diagram_from("a1 o15", 1, 2).scene()}), "whole");
    EXPECT_EQ(corners_of({diagram_from("h8", 1, 0).scene()}), "whole");
}

TEST(AnAnimation, ShowsItsFramesExactlyAndPausesOnTheLast) {
    on_window_thread([] {
        std::vector<wxImage> frames;
        std::vector<std::string> expected;
        wxImage board(20, 10);
        // Red is also the first choice for the transparent colour.
        for (const wxColour& colour : {wxColour(1, 2, 3), wxColour(255, 0, 0), wxColour(0, 0, 0)}) {
            board.SetRGB(wxRect(static_cast<int>(frames.size()), 0, 5, 5), colour.Red(),
                         colour.Green(), colour.Blue());
            frames.push_back(board.Copy());
            expected.push_back(pixels_in(board));
        }
        expected.insert(expected.end(), 2, pixels_in(board));
        std::vector<std::string> shown;
        const Milliseconds pace(1000);
        for (const wxImage& frame :
             frames_of_gif(gui::to_gif(std::move(frames), pace, StopSignal()), pace)) {
            shown.push_back(pixels_in(frame));
        }
        EXPECT_EQ(shown, expected);
    });
}

class SaveDiagram : public WindowTest {
protected:
    void open_dialog(const std::string& game, const std::string& moves) {
        write_file(folder / "game.sgf", game);
        open_window({.file = folder / "game.sgf"});
        wait_for_moves(moves);
        press("ctrl+shift+g");
        wait_for_window("Save Diagram");
    }

    static void type_into(const std::string& name, const std::string& text) {
        on_window_thread([&name] { find_control(name)->SetFocus(); });
        press("ctrl+a");
        type(text);
    }

    static const wxImage& preview() {
        return dynamic_cast<gui::PicturePreview&>(*find_control("Preview")).picture();
    }

    std::string saved(const std::string& title, const std::string& name) {
        click("Save…");
        give_file(title, folder / name);
        wait_for_text("diagram status", "Saved as " + name);
        click("Close");
        return read_file(folder / name, 16 * mebibyte);
    }
};

TEST_F(SaveDiagram, SavesWhatItsPreviewShowsWithTheGameSoFar) {
    open_dialog("(;RU[freestyle];B[hh];W[ig];B[jh]TR[hh];W[gh])", "h8 i9 j8 g8");
    type_into("Up to move", "3\t");
    press("alt+r alt+b alt+p");
    type_into("Text of the caption", "White to play");
    // Seven lines by eight of 109 pixels, a margin for the coordinates, and one line of caption.
    wait_until("the preview",
               [] { return preview().GetWidth() < 1000 && preview().GetHeight() > 1100; });
    const wxSize size = read_window([] { return preview().GetSize(); });
    EXPECT_NEAR(size.x, 8.5 * 109, 2);
    screenshot("save-diagram");

    const std::string png = saved("Save as PNG", "diagram.png");
    EXPECT_EQ(format_points(read_games(png).front().record->line().game.moves()), "h8i9j8");
    on_window_thread([&png, size] {
        wxMemoryInputStream stream(png.data(), png.size());
        wxImage image;
        ASSERT_TRUE(wxPNGHandler().LoadFile(&image, stream));
        EXPECT_EQ(image.GetWidth(), size.x);
        EXPECT_NEAR(image.GetHeight(), 9.5 * 109 + 108, 2);
        EXPECT_EQ(image.GetRed(20, 20), 255);
        EXPECT_EQ(image.GetOptionInt(wxIMAGE_OPTION_RESOLUTIONX), 118); // Dots in a centimetre.
        EXPECT_TRUE(pixels_in(image) == pixels_in(image.ConvertToGreyscale()));
    });

    wait_until("the main window", [this] { return window->IsActive(); });
    press("ctrl+shift+g");
    wait_for_window("Save Diagram");
    wait_until("the same look", [] { return preview().GetRed(20, 20) == 255; });
    click("Close");
}

TEST_F(SaveDiagram, SavesALineAsAnAnimation) {
    open_dialog("(;RU[freestyle];B[hh];W[ig];B[jh])", "h8 i9 j8");
    click("Close");
    wait_until("the main window", [this] { return window->IsActive(); });
    press("Home ctrl+shift+g"); // From here too it is the whole line.
    choose("Kind of picture", "Slow animation (GIF)");
    wait_until("the preview", [] { return preview().GetWidth() == 800; });
    const std::string gif = saved("Save as GIF", "line.gif");
    on_window_thread([&gif] {
        const std::vector<wxImage> frames = frames_of_gif(gif, Milliseconds(2000));
        ASSERT_EQ(frames.size(), 4U);
        const gui::Geometry geometry(800, 15, true, false);
        const auto blue_at = [&](std::size_t frame, std::string_view point) {
            const gui::Pixel centre = geometry.centre(at(point));
            return frames[frame].GetBlue(static_cast<int>(centre.x) + 10,
                                         static_cast<int>(centre.y) + 10);
        };
        EXPECT_LT(blue_at(0, "h8"), 60);
        EXPECT_NEAR(blue_at(0, "i9"), 0x76, 24);
        EXPECT_GT(blue_at(1, "i9"), 190);
        EXPECT_NEAR(blue_at(1, "j8"), 0x76, 24);
        EXPECT_LT(blue_at(2, "j8"), 60);
    });
}

} // namespace
} // namespace cinque::test
