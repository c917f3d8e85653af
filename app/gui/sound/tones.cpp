#include "app/gui/sound/tones.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace cinque::gui {
namespace {

constexpr std::uint32_t sample_rate = 22'050;

struct Partial {
    double hertz;
    double level; // 1 is the loudest that a file can hold.
    double decay; // Seconds in which it falls to 1/e.
    double start = 0;
    double attack = 0.0004; // Seconds. A sudden start would crackle.
};

// In hertz. A win rises through a major chord, a loss steps down, and a draw stays level.
std::vector<double> melody_of(Sound sound) {
    switch (sound) {
    case Sound::win:
        return {523.25, 659.26, 783.99, 1046.5};
    case Sound::loss:
        return {392.0, 329.63};
    case Sound::draw:
        return {440.0, 440.0};
    case Sound::stone:
        break;
    }
    return {};
}

std::vector<Partial> partials_of(Sound sound) {
    // The board's knock, and above it the stone's click.
    std::vector<Partial> partials{
        {410, 0.07, 0.020}, {1130, 0.09, 0.010}, {2380, 0.06, 0.005}, {3900, 0.04, 0.003}};
    double start = 0.16;
    for (const double hertz : melody_of(sound)) {
        partials.push_back({hertz, 0.08, 0.16, start, 0.004});
        partials.push_back({4 * hertz, 0.012, 0.04, start, 0.004}); // A marimba's first overtone.
        start += sound == Sound::win ? 0.1 : 0.18;
    }
    return partials;
}

double level_at(const Partial& partial, double seconds) {
    const double age = seconds - partial.start;
    return age < 0 ? 0
                   : partial.level * std::min(age / partial.attack, 1.0) *
                         std::exp(-age / partial.decay) *
                         std::sin(2 * std::numbers::pi * partial.hertz * age);
}

std::string little_endian(std::size_t value, int byte_count) {
    std::string bytes;
    for (int index = 0; index < byte_count; ++index, value >>= 8U) {
        bytes += static_cast<char>(value & 0xFFU);
    }
    return bytes;
}

std::string riff_chunk(const char* id, const std::string& content) {
    return id + little_endian(content.size(), 4) + content;
}

} // namespace

std::string sound_file_name(Sound sound) {
    constexpr std::array names{"stone.wav", "win.wav", "loss.wav", "draw.wav"};
    return names.at(static_cast<std::size_t>(sound));
}

std::string sound_as_wav(Sound sound) {
    constexpr double decays_to_silence = 7;
    const std::vector<Partial> partials = partials_of(sound);
    double length = 0;
    for (const Partial& partial : partials) {
        length = std::max(length, partial.start + decays_to_silence * partial.decay);
    }
    std::string samples;
    for (int index = 0; index < length * sample_rate; ++index) {
        double level = 0;
        for (const Partial& partial : partials) {
            level += level_at(partial, static_cast<double>(index) / sample_rate);
        }
        samples += little_endian(static_cast<std::uint16_t>(std::lround(level * INT16_MAX)), 2);
    }
    // PCM, one channel, samples and bytes a second, bytes and bits a sample.
    const std::string format =
        little_endian(1, 2) + little_endian(1, 2) + little_endian(sample_rate, 4) +
        little_endian(std::size_t{2} * sample_rate, 4) + little_endian(2, 2) + little_endian(16, 2);
    return riff_chunk("RIFF", "WAVE" + riff_chunk("fmt ", format) + riff_chunk("data", samples));
}

} // namespace cinque::gui
