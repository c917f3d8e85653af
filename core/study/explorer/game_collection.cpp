#include "core/study/explorer/game_collection.hpp"

#include "core/records/formats.hpp"
#include "core/records/game_file.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"

#include <cstdint>
#include <exception>
#include <new>
#include <string>
#include <utility>

namespace cinque {
namespace {

// Leaves a reader in the middle of its file.
class ReadingStopped : public std::exception {};

// Reads one of a collection's files into its index, and sums up what was wrong.
class FileIndexer {
public:
    FileIndexer(GameCollection& collection, std::uint32_t file, const RecordFilter& leaves_out)
        : collection_(collection), file_(file), leaves_out_(leaves_out),
          name_(input_name(collection.files[file].path)) {}

    void run(const std::function<void()>& after_each_game) {
        const std::string bytes = read_input(collection_.files[file_].path, max_record_bytes);
        try {
            read_each_game(bytes, collection_.options, [&](const FoundGame& game) {
                add(game);
                after_each_game();
            });
        } catch (const Error& error) {
            throw Error(message("Cannot open {0}. {1}", name_, error.reason()));
        }
        if (bad_games_ == games_) {
            throw Error(message("Cannot open {0}. {1}", name_, first_error_));
        }
        if (bad_games_ > 0) {
            collection_.problems.push_back(
                plural_message("In {1}, {0} game of {2} cannot be read. {3}",
                               "In {1}, {0} games of {2} cannot be read. {3}", bad_games_, name_,
                               games_, first_error_));
        }
        if (has_doubts_) {
            collection_.notes.push_back(
                message("In {0}, some moves may have been skipped or misread.", name_));
        }
    }

private:
    void add(const FoundGame& game) {
        if (!game.record) {
            first_error_ = bad_games_++ == 0 ? game.error : first_error_;
        } else if (!leaves_out_ || !leaves_out_(*game.record)) {
            collection_.index.add(*game.record, file_, games_);
        }
        has_doubts_ = has_doubts_ || game.moves_in_doubt;
        ++games_;
    }

    GameCollection& collection_;
    std::uint32_t file_;
    const RecordFilter& leaves_out_;
    std::string name_;
    std::uint32_t games_ = 0;
    std::uint32_t bad_games_ = 0;
    Message first_error_;
    bool has_doubts_ = false;
};

} // namespace

GameCollection index_files(std::vector<ListedFile> files, const ReadOptions& options,
                           const StopSignal& stop, const std::function<void()>& count_game,
                           const RecordFilter& leaves_out) {
    GameCollection collection{.files = std::move(files), .options = options};
    const auto after_each_game = [&] {
        if (stop.is_stopped()) {
            throw ReadingStopped();
        }
        if (count_game) {
            count_game();
        }
    };
    for (std::uint32_t file = 0; file < collection.files.size() && !stop.is_stopped(); ++file) {
        try {
            FileIndexer(collection, file, leaves_out).run(after_each_game);
        } catch (const Error& error) {
            collection.problems.push_back(error.reason());
        } catch (const std::bad_alloc&) {
            collection.problems.push_back(out_of_memory(collection.files[file].path));
        } catch (const ReadingStopped&) {
            break;
        }
    }
    return collection;
}

} // namespace cinque
