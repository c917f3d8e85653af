#include "core/arena/book_maker.hpp"
#include "core/arena/match_control.hpp"
#include "core/players/catalogue.hpp"

#include <gtest/gtest.h>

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

} // namespace
} // namespace cinque
