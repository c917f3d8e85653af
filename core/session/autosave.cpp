#include "core/session/autosave.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

constexpr std::string_view table_prefix = "table.";

Path slot_lock_file(Path slot) {
    return slot.replace_extension(".lock");
}

std::vector<Path> slots_newest_first(const Path& folder) {
    std::vector<Path> slots = stored_game_files(folder);
    std::map<Path, std::filesystem::file_time_type> saved;
    for (const Path& slot : slots) {
        std::error_code ignored;
        saved[slot] = std::filesystem::last_write_time(slot, ignored);
    }
    std::ranges::sort(slots, std::greater(), [&](const Path& slot) { return saved[slot]; });
    return slots;
}

// Ids do not survive a file, but the order of the tree does.
std::size_t place_in_tree(const Record& record, NodeId wanted) {
    std::size_t place = 0;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node), ++place) {
        if (node == wanted) {
            return place;
        }
    }
    return 0;
}

NodeId node_at_place(const Record& record, std::size_t place) {
    std::optional node = root_node;
    for (; node && place > 0; --place) {
        node = record.next_in_tree(*node);
    }
    return node.value_or(root_node);
}

std::optional<SavedGame> load_slot(const Path& file, std::vector<Message>& notices) {
    std::optional<StoredGame> stored = load_game(file, notices);
    if (!stored) {
        return std::nullopt;
    }
    const auto number = [&](const char* name) {
        return parse_integer<std::size_t>(stored->fields[name]).value_or(0);
    };
    SavedGame game{std::make_shared<const Record>(std::move(stored->record))};
    game.last_node = node_at_place(*game.record, number("node"));
    game.cursor = std::min(number("cursor"), game.record->line(game.last_node).game.cursor());
    for (const auto& [name, value] : stored->fields) {
        if (name.starts_with(table_prefix)) {
            game.state[name.substr(table_prefix.size())] = value;
        }
    }
    return game;
}

} // namespace

Autosave::Autosave(Path folder) : folder_(std::move(folder)) {
    for (const Path& slot : slots_newest_first(folder_)) {
        try {
            lock_ = FileLock::try_lock(slot_lock_file(slot));
            restored_ = lock_ ? load_slot(slot, notices_) : std::nullopt;
            if (restored_) {
                file_ = slot;
                return;
            }
            lock_.reset();
        } catch (const Error&) {
            // A slot that cannot be locked is only read. save() will tell the user.
            restored_ = load_slot(slot, notices_);
            if (restored_) {
                return;
            }
        }
    }
}

bool Autosave::has_other_slots() const {
    return stored_game_files(folder_).size() > (restored_ ? 1U : 0U);
}

void Autosave::clear_other_slots(std::vector<Message>& notices,
                                 const std::function<void(const SavedGame&)>& take) const {
    for (const Path& slot : stored_game_files(folder_)) {
        const std::optional<FileLock> lock = FileLock::try_lock(slot_lock_file(slot));
        if (const auto game = lock && slot != file_ ? load_slot(slot, notices) : std::nullopt) {
            take(*game);
            std::error_code ignored;
            std::filesystem::remove(slot, ignored);
        }
    }
}

void Autosave::claim_empty_slot() {
    create_folder(folder_);
    for (int number = 1; !lock_; ++number) {
        file_ = folder_ / ("window-" + std::to_string(number) + ".sgf");
        lock_ = FileLock::try_lock(slot_lock_file(file_));
        if (std::error_code ignored; std::filesystem::exists(file_, ignored)) {
            lock_.reset();
        }
    }
}

void Autosave::save(const SavedGame& game) {
    if (!lock_) {
        claim_empty_slot();
    }
    Fields fields{{"node", std::to_string(place_in_tree(*game.record, game.last_node))},
                  {"cursor", std::to_string(game.cursor)}};
    for (const auto& [name, value] : game.state) {
        fields[std::string(table_prefix) + name] = value;
    }
    store_game(file_, {*game.record, std::move(fields)});
}

} // namespace cinque
