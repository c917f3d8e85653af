#include "plugins/perfect/generator/book_files.hpp"

#include "core/text/error.hpp"

#include <sstream>
#include <unordered_set>

namespace cinque::perfect {
namespace {

constexpr std::string_view log_header = "Cinque proof log 1\n";

// Without a torn last line.
std::string whole_lines_of_log(const Path& file) {
    const std::string content = read_file(file, 1024 * mebibyte);
    if (!content.starts_with(log_header)) {
        throw Error(message("{0} is not a log of cinque-prove.", to_utf8(file)));
    }
    return content.substr(0, content.rfind('\n') + 1);
}

class BookWriter {
public:
    explicit BookWriter(const Book& book) : book_(book) { write({}); }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    void write(const Stones& least) {
        const Win win = book_.at(least.hash());
        bytes_ += {static_cast<char>(win.move), static_cast<char>(win.moves_left), 0};
        const std::size_t count_at = bytes_.size() - 1;
        const Stones played = least.with_black(win.move);
        int branches = 0;
        (ThreatBoard(played).defences() & played.free()).for_each([&](Cell reply) {
            const Stones next = least_image(played.with_white(reply)).stones;
            if (look_up(book_, next) && written_.insert(next.hash()).second) {
                ++branches;
                bytes_ += static_cast<char>(reply);
                write(next);
            }
        });
        bytes_[count_at] = static_cast<char>(branches);
    }

    const Book& book_;
    std::unordered_set<std::uint64_t> written_;
    std::string bytes_{book_header};
};

} // namespace

void read_entry_log(const Path& file, Book& book) {
    std::istringstream lines(whole_lines_of_log(file).substr(log_header.size()));
    int number = 2;
    for (std::string line; std::getline(lines, line); ++number) {
        std::uint64_t hash = 0;
        std::uint16_t move = 0;
        std::uint16_t moves_left = 0;
        if (!(std::istringstream(line) >> hash >> move >> moves_left) || move > 255 ||
            moves_left > 255) {
            throw Error(message("Line {0} of {1} is damaged.", number, to_utf8(file)));
        }
        const Win win{static_cast<Cell>(move), static_cast<std::uint8_t>(moves_left)};
        Win& kept = book.try_emplace(hash, win).first->second;
        kept = win.moves_left < kept.moves_left ? win : kept;
    }
}

EntryLog::EntryLog(const Path& file) : lock_(FileLock::try_lock(Path(file).concat(".lock"))) {
    if (!lock_) {
        throw Error(message("Another run is writing {0}.", to_utf8(file)));
    }
    write_file(file,
               std::filesystem::exists(file) ? whole_lines_of_log(file) : std::string(log_header));
    file_.emplace(file);
}

void EntryLog::add(std::uint64_t hash, Win win) {
    file_->append(std::to_string(hash) + ' ' + std::to_string(win.move) + ' ' +
                  std::to_string(win.moves_left) + '\n');
}

std::string encode_book(const Book& book) {
    return BookWriter(book).bytes();
}

} // namespace cinque::perfect
