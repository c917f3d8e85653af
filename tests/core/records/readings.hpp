// Short ways to ask what a text reads as.
#pragma once

#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

namespace cinque::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Record record_of(std::string_view text, const ReadOptions& options = {}) {
    return read_games(text, options).front().record.value();
}

inline std::string moves_of(const RecordLine& line) {
    return format_points(line.game.moves());
}

// For each game its main line, or else its error.
inline std::vector<std::string> readings(std::string_view text, const ReadOptions& options = {}) {
    std::vector<std::string> found;
    try {
        read_each_game(text, options, [&](const FoundGame& game) {
            found.push_back(game.record ? moves_of(game.record->line()) : render(game.error));
        });
    } catch (const Error& error) {
        found.emplace_back(error.what());
    }
    return found;
}

inline std::string reading(std::string_view text, const ReadOptions& options = {}) {
    const std::vector<std::string> found = readings(text, options);
    EXPECT_EQ(found.size(), 1U);
    return found.at(0);
}

inline std::vector<std::string> sentences(const std::vector<Message>& messages) {
    std::vector<std::string> rendered;
    rendered.reserve(messages.size());
    for (const Message& text : messages) {
        rendered.push_back(render(text));
    }
    return rendered;
}

inline std::vector<std::string> notes_of(std::string_view text) {
    return sentences(read_games(text).front().notes);
}

inline std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

inline constexpr std::string_view black_five = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
inline constexpr std::string_view play_past_six = "a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1 h8";

} // namespace cinque::test
