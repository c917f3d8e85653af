#include "plugins/perfect/strategy/book.hpp"

#include <stdexcept>

namespace cinque::embedded {
std::string_view proof_book();
}

namespace cinque::perfect {
namespace {

std::uint8_t take_byte(std::string_view& bytes) {
    if (bytes.empty()) {
        throw std::runtime_error("The proof's book is cut short.");
    }
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

Cell take_move(std::string_view& bytes, const Stones& stones) {
    const Cell move = take_byte(bytes);
    if (!stones.free().contains(move)) {
        throw std::runtime_error("The proof's book has a move on a point that is not free.");
    }
    return move;
}

void take_entry(std::string_view& bytes, const Stones& least, Book& book) {
    const Cell move = take_move(bytes, least);
    book[least.hash()] = {move, take_byte(bytes)};
    const Stones played = least.with_black(move);
    for (int branches = take_byte(bytes); branches > 0; --branches) {
        const Cell reply = take_move(bytes, played);
        take_entry(bytes, least_image(played.with_white(reply)).stones, book);
    }
}

} // namespace

std::optional<Win> look_up(const Book& book, const Stones& least) {
    const auto entry = book.find(least.hash());
    return entry == book.end() ? std::nullopt : std::optional(entry->second);
}

Book decode_book(std::string_view bytes) {
    if (!bytes.starts_with(book_header)) {
        throw std::runtime_error("This is not a proof's book of version 1.");
    }
    bytes.remove_prefix(book_header.size());
    Book book;
    book.reserve(bytes.size() / 4);
    take_entry(bytes, {}, book);
    if (!bytes.empty()) {
        throw std::runtime_error("The proof's book goes on after its last entry.");
    }
    return book;
}

const Book& shipped_book() {
    static const Book book = decode_book(embedded::proof_book());
    return book;
}

} // namespace cinque::perfect
