// The score of each pairing, kept in a file that several windows may share.
#pragma once

#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace cinque {

// The first is the person against the computer, and otherwise Black.
struct Score {
    int first_wins = 0;
    int draws = 0;
    int second_wins = 0;

    friend bool operator==(const Score&, const Score&) = default;
    friend Score operator+(const Score& a, const Score& b) {
        return {a.first_wins + b.first_wins, a.draws + b.draws, a.second_wins + b.second_wins};
    }
    Score operator-() const { return {-first_wins, -draws, -second_wins}; }
};

// Each is "human" or a PLAYER.
struct Rivals {
    std::string first;
    std::string second;

    friend bool operator==(const Rivals&, const Rivals&) = default;
};

class ScoreBook {
public:
    explicit ScoreBook(Path file) : file_(std::move(file)) {}

    // Returns what the user should be told about the file.
    [[nodiscard]] std::optional<Message> load();
    [[nodiscard]] Score of(const Rivals& pairing) const;

    // If these two throw an Error, the change holds until the program ends.
    void add(const Rivals& pairing, const Score& change);
    void reset(const Rivals& pairing);

private:
    Path file_;
    std::map<std::string, std::map<std::string, Score>> scores_;
};

} // namespace cinque
