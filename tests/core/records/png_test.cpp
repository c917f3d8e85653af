#include "core/records/png.hpp"
#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

using namespace std::string_literals;

// One grey pixel.
std::string small_picture() {
    return "\x89PNG\r\n\x1A\n"
           "\0\0\0\x0DIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3A\x7E\x9B\x55"
           "\0\0\0\x0AIDAT\x78\x9C\x63\x60\0\0\0\2\0\1\x48\xAF\xA4\x71"
           "\0\0\0\0IEND\xAE\x42\x60\x82"s;
}

TEST(Png, CarriesItsGameAndKeepsThePicture) {
    const Record record = record_of("(;PB[Zoë];B[hh]C[天元](;W[aa])(;W[bb]))");
    const std::string png = png_with_game(small_picture(), record);
    EXPECT_EQ(write_game(record_of(png), Format::sgf), write_game(record, Format::sgf));
    EXPECT_TRUE(png.starts_with(small_picture().substr(0, 33)));
    EXPECT_TRUE(png.ends_with(small_picture().substr(33)));
}

TEST(Png, ANewGameReplacesTheOld) {
    EXPECT_EQ(png_with_game(png_with_game(small_picture(), record_of("h8")), record_of("a1")),
              png_with_game(small_picture(), record_of("a1")));
}

TEST(Png, SaysWhenTheGameIsAbsentOrDamaged) {
    EXPECT_THAT(reading(small_picture()), HasSubstr("holds no game"));
    std::string png = png_with_game(small_picture(), record_of("h8"));
    EXPECT_THAT(reading(png.substr(0, 60)), HasSubstr("damaged"));
    png.replace(png.find("B[hh]"), 5, "B[hi]");
    EXPECT_THAT(reading(png), HasSubstr("damaged"));
    EXPECT_THROW(png_with_game("GIF89a", Record()), Error);
}

} // namespace
} // namespace cinque::test
