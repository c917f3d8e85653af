#include "app/gui/picture/animation.hpp"

#include "app/gui/picture/picture.hpp"
#include "core/text/error.hpp"

#include <wx/anidecod.h>
#include <wx/imaggif.h>
#include <wx/palette.h>
#include <wx/quantize.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>

namespace cinque::gui {
namespace {

using RgbBytes = std::array<unsigned char, 3>;

constexpr std::size_t most_gif_colours = 255; // One more stands for "as in the frame before".

std::span<RgbBytes> bytes_of(const wxImage& image) {
    static_assert(sizeof(RgbBytes) == 3);
    return {reinterpret_cast<RgbBytes*>(image.GetData()),
            static_cast<std::size_t>(image.GetWidth()) *
                static_cast<std::size_t>(image.GetHeight())};
}

// Returns the colours that the image then has. Where few enough, they are kept exactly.
std::set<RgbBytes> reduce_colours(wxImage& image) {
    const auto colours = [&image] {
        const std::span<const RgbBytes> pixels = bytes_of(image);
        return std::set(pixels.begin(), pixels.end());
    };
    if (std::set<RgbBytes> exact = colours(); exact.size() <= most_gif_colours) {
        return exact;
    }
    wxQuantize::Quantize(image.Copy(), image, nullptr, most_gif_colours, nullptr,
                         wxQUANTIZE_FILL_DESTINATION_IMAGE);
    return colours();
}

// The order matters: for each pixel, wxWidgets searches the palette from its start.
void set_palette(wxImage& image, const std::vector<RgbBytes>& colours) {
    std::array<std::vector<unsigned char>, 3> channels;
    for (const RgbBytes& colour : colours) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            channels[channel].push_back(colour[channel]);
        }
    }
    image.SetPalette(wxPalette(static_cast<int>(colours.size()), channels[0].data(),
                               channels[1].data(), channels[2].data()));
}

// Makes transparent what is as `before` has it. The file is then small, and the board stays still.
void keep_only_changes(wxImage& frame, const wxImage& before) {
    const std::span<RgbBytes> pixels = bytes_of(frame);
    const std::span<const RgbBytes> earlier = bytes_of(before);
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        if (pixels[index] != earlier[index]) {
            changed.push_back(index);
        }
    }
    wxImage changes(std::max(static_cast<int>(changed.size()), 1), 1);
    std::ranges::transform(changed, bytes_of(changes).begin(),
                           [pixels](std::size_t index) { return pixels[index]; });
    const std::set<RgbBytes> used = reduce_colours(changes);
    RgbBytes transparent{255, 0, 0};
    while (used.contains(transparent)) {
        ++transparent[2];
    }
    std::ranges::fill(pixels, transparent);
    const std::span<const RgbBytes> reduced = bytes_of(changes);
    for (std::size_t index = 0; index < changed.size(); ++index) {
        pixels[changed[index]] = reduced[index];
    }
    std::vector colours{transparent};
    colours.insert(colours.end(), used.begin(), used.end());
    set_palette(frame, colours);
    frame.SetMaskColour(transparent[0], transparent[1], transparent[2]);
}

} // namespace

int animation_side(std::size_t frames) {
    constexpr double usual_side = 800;
    constexpr double most_pixels = 60e6;
    return static_cast<int>(
        std::min(usual_side, std::sqrt(most_pixels / static_cast<double>(frames))));
}

std::string to_gif(std::vector<wxImage> frames, Milliseconds pace, const StopSignal& stop) {
    // wxWidgets gives all frames the same time, so the pause is frames in which nothing changes.
    for (Milliseconds paused = pace; paused < final_pause; paused += pace) {
        frames.push_back(frames.back().Copy());
    }
    for (std::size_t index = frames.size() - 1; index > 0; --index) {
        if (stop.is_stopped()) {
            return {};
        }
        keep_only_changes(frames[index], frames[index - 1]);
    }
    const std::set<RgbBytes> colours = reduce_colours(frames.front());
    set_palette(frames.front(), {colours.begin(), colours.end()});
    wxImageArray images;
    for (const wxImage& frame : frames) {
        images.Add(frame);
    }
    wxMemoryOutputStream stream;
    if (!wxGIFHandler().SaveAnimation(images, &stream, false, static_cast<int>(pace.count()))) {
        throw Error(message("The picture could not be made."));
    }
    return bytes_in(stream);
}

} // namespace cinque::gui
