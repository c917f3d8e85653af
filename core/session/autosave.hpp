// The game in progress, kept across Quit and crashes. Each window holds a slot of its own by a
// file lock, which the system releases however the window ends.
#pragma once

#include "core/session/stored_game.hpp"
#include "core/system/file_lock.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace cinque {

struct SavedGame {
    std::shared_ptr<const Record> record;
    NodeId last_node = root_node; // record->line(last_node) is the line being followed.
    std::size_t cursor = 0;       // In that line's game.
    Fields state{};               // The session's own: seats, score and so on.

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

class Autosave {
public:
    // Claims the most recently saved slot that no other window holds, or else an empty one. It
    // does not throw: with a read-only folder the game is still restored.
    explicit Autosave(Path folder);

    // What the slot held when it was claimed.
    [[nodiscard]] const std::optional<SavedGame>& restored() const { return restored_; }
    // About slots that were damaged or are from a newer version.
    [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }

    [[nodiscard]] bool has_other_slots() const;
    // Hands over the game of each slot that no window holds, and then deletes that slot.
    void clear_other_slots(std::vector<Message>& notices,
                           const std::function<void(const SavedGame&)>& take) const;

    // Atomic. Throws an Error if the folder is full or read-only, and may be tried again.
    void save(const SavedGame& game);

private:
    void claim_empty_slot();

    Path folder_;
    Path file_;
    std::optional<FileLock> lock_;
    std::optional<SavedGame> restored_;
    std::vector<Message> notices_;
};

} // namespace cinque
