// The game's sounds, computed as struck wood: a few sine waves that die away.
#pragma once

#include <cstdint>
#include <string>

namespace cinque::gui {

enum class Sound : std::uint8_t { stone, win, loss, draw };

// "win.wav"
std::string sound_file_name(Sound sound);

// The bytes of a WAV file: mono, 16 bits. Each sound begins with a stone's click.
std::string sound_as_wav(Sound sound);

} // namespace cinque::gui
