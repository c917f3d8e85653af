#include "plugins/perfect/generator/openings.hpp"

#include "core/text/error.hpp"
#include "plugins/perfect/generator/book_files.hpp"
#include "plugins/perfect/generator/prover.hpp"

#include <algorithm>

namespace cinque::perfect {
namespace {

constexpr int middle = board_size / 2;
constexpr Cell first_stone = cell_at(middle, middle);

// The 35 that differ, the closest first.
std::vector<Point> first_replies() {
    std::vector<Point> replies;
    for (int y = middle + 1; y < board_size; ++y) {
        for (int x = middle; x <= y; ++x) {
            replies.push_back({x, y});
        }
    }
    return replies;
}

Stones opening_after(Point reply) {
    return least_image(Stones{}.with_black(first_stone).with_white(cell_at(reply.x, reply.y)))
        .stones;
}

} // namespace

void search_openings(const SearchPlan& plan, const Path& log, std::ostream& progress) {
    EntryLog entries(log);
    Book book;
    read_entry_log(log, book);
    Prover prover(std::move(book), [&](std::uint64_t hash, Win win) { entries.add(hash, win); });
    const std::vector<Point> replies = first_replies();
    for (int index = plan.shard.index - 1; index < std::ssize(replies); index += plan.shard.count) {
        const Point reply = replies[static_cast<std::size_t>(index)];
        const std::optional<int> moves =
            prover.shorten(opening_after(reply), plan.goal - 1, plan.nodes);
        if (!moves) {
            throw Error(message("No win was found after h8 {0}.", to_string(reply)));
        }
        progress << "h8 " << to_string(reply) << ": five by Black's move " << *moves + 1 << ", "
                 << prover.book().size() << " entries so far" << std::endl;
    }
}

std::string pack_logs(const std::vector<Path>& logs) {
    Book book;
    for (const Path& log : logs) {
        read_entry_log(log, book);
    }
    std::uint8_t longest = 0;
    for (const Point reply : first_replies()) {
        const std::optional<Win> win = look_up(book, opening_after(reply));
        if (!win) {
            throw Error(message("No log has the win after h8 {0}.", to_string(reply)));
        }
        longest = std::max(longest, win->moves_left);
    }
    book[Stones{}.hash()] = {first_stone, static_cast<std::uint8_t>(longest + 1)};
    return encode_book(book);
}

} // namespace cinque::perfect
