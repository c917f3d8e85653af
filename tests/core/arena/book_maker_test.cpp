#include "core/arena/book_maker.hpp"
#include "core/arena/match_control.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "tests/core/system/error_text.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

TEST(BookMaker, FindsTheSameOpeningsWithAnyNumberOfJobs) {
    const auto made_by = [](int jobs) {
        Book book;
        MatchControl control;
        make_openings({.player = Catalogue::shipped().resolve("medium"),
                       .count = 5,
                       .trials = 4,
                       .jobs = jobs},
                      control, [&](const Opening& opening) { book.push_back(opening); });
        return book;
    };
    const Book book = made_by(1);
    EXPECT_EQ(book.size(), 5U);
    EXPECT_EQ(book, made_by(3));
}

TEST(BookMaker, KeepsWhatThePlayerRatesAsEven) {
    BookRequest request{.player = Catalogue::shipped().resolve("master"),
                        .limits = {.nodes = 300},
                        .count = 5,
                        .leeway = 0.05};
    const auto master = make_player(request.player, {});
    int found = 0;
    const auto check = [&](const Opening& opening) {
        double chance = 0;
        ask(*master, {replay(opening, request.size, request.rule).position(), request.limits},
            {.report = [&](const Report& report) { chance = report.win_probability.value_or(0); }});
        EXPECT_NEAR(chance, 0.5, 0.2) << format_points(opening); // The seed is another.
        ++found;
    };
    MatchControl control;
    make_openings(request, control, check);
    EXPECT_EQ(found, 5);

    request.player = Catalogue::shipped().resolve("easy");
    MatchControl again;
    EXPECT_THAT(test::error_text([&] { make_openings(request, again, check); }),
                testing::HasSubstr("Easy does not rate positions"));
}

} // namespace
} // namespace cinque
