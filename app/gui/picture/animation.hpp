// Pictures of one size as an animated GIF.
#pragma once

#include "core/tasks/stop_signal.hpp"

#include <cinque/request.hpp>

#include <wx/image.h>

#include <cstddef>
#include <string>
#include <vector>

namespace cinque::gui {

// How long the last frame stays before the animation starts again, at least.
inline constexpr Milliseconds final_pause{3000};

// The board's side, in pixels. It is less for a very long line, whose frames are all held at once.
int animation_side(std::size_t frames);

// Any thread may call it, with frames that share their data with no other image. wxWidgets cannot
// write a `pace` of more than 2.55 seconds. Once stopped, it gives nothing.
std::string to_gif(std::vector<wxImage> frames, Milliseconds pace, const StopSignal& stop);

} // namespace cinque::gui
