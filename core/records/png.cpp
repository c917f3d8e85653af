#include "core/records/png.hpp"

#include "core/records/checksum.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <cstdint>

namespace cinque {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view game_keyword = "SGF\0"sv;
// What follows the keyword in iTXt: no compression, its method, no language, no translation.
constexpr std::string_view plain_text_fields = "\0\0\0\0"sv;

struct Chunk {
    std::string_view whole; // Length, type, data and checksum.

    [[nodiscard]] std::string_view type() const { return whole.substr(4, 4); }
    [[nodiscard]] std::string_view data() const { return whole.substr(8, whole.size() - 12); }
    // Picture editors may change one kind of text chunk into another.
    [[nodiscard]] bool holds_game() const {
        return (type() == "iTXt" || type() == "tEXt" || type() == "zTXt") &&
               data().starts_with(game_keyword);
    }
};

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string make_chunk(std::string_view type, std::string_view data) {
    const std::string checked = std::string(type).append(data);
    return big_endian(data.size()) + checked + big_endian(checksum_of(checked));
}

[[noreturn]] void fail_as_damaged_png() {
    throw Error(message("The picture is damaged or cut off."));
}

std::string_view chunks_of(std::string_view png) {
    if (!is_png(png)) {
        fail_as_damaged_png();
    }
    return png.substr(png_signature.size());
}

Chunk take_chunk(std::string_view& rest) {
    constexpr std::size_t frame = 12;
    std::size_t length = 0;
    for (const char byte : rest.substr(0, 4)) {
        length = length << 8U | static_cast<unsigned char>(byte);
    }
    if (rest.size() < frame || length > rest.size() - frame) {
        fail_as_damaged_png();
    }
    const Chunk chunk{rest.substr(0, length + frame)};
    rest.remove_prefix(chunk.whole.size());
    return chunk;
}

std::string_view text_of(const Chunk& chunk) {
    if (make_chunk(chunk.type(), chunk.data()) != chunk.whole) {
        fail_as_damaged_png();
    }
    const std::string_view fields = chunk.data().substr(game_keyword.size());
    if (chunk.type() == "zTXt" || (chunk.type() == "iTXt" && !fields.starts_with('\0'))) {
        throw Error(message("Another program has compressed the game in this picture, and Cinque "
                            "cannot read it that way."));
    }
    std::size_t start = 0;
    if (chunk.type() == "iTXt") {
        const std::size_t language_end = fields.find('\0', 2);
        start = language_end == fields.npos ? 0 : fields.find('\0', language_end + 1) + 1;
    }
    return fields.substr(start);
}

} // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with(png_signature);
}

std::string png_with_game(std::string_view png, const Record& record) {
    std::string_view rest = chunks_of(png);
    std::string result = std::string(png_signature).append(take_chunk(rest).whole);
    result +=
        make_chunk("iTXt", std::string(game_keyword).append(plain_text_fields) + write_sgf(record));
    for (bool ended = false; !ended;) {
        const Chunk chunk = take_chunk(rest);
        result += chunk.holds_game() ? "" : chunk.whole;
        ended = chunk.type() == "IEND";
    }
    return result;
}

std::string_view game_in_png(std::string_view png) {
    std::string_view rest = chunks_of(png);
    for (Chunk chunk = take_chunk(rest); chunk.type() != "IEND"; chunk = take_chunk(rest)) {
        if (chunk.holds_game()) {
            return text_of(chunk);
        }
    }
    throw Error(message("The picture holds no game. Only one that Cinque saved does."));
}

} // namespace cinque
