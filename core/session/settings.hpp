// All that the user chooses in the window and finds again at the next start.
#pragma once

#include "core/game/clock.hpp"
#include "core/game/swap2.hpp"
#include "core/play/seat.hpp"
#include "core/storage/save_queue.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

enum class Starter : std::uint8_t { human, computer, in_turns };

// Draws the review's graph, and analyses until the user chooses another player.
inline constexpr const char* estimator_spec = "master";

// How new games are played.
struct GameSetup {
    Mode mode = Mode::against_computer;
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    Starter starter = Starter::human;
    bool fair_opening = false; // Unless there is an opening rule.
    OpeningRule opening_rule = OpeningRule::free;
    int game_time_s = 0; // Each side's. 0 is a game without clocks.
    int increment_s = 0;
    bool serious = false; // No help and no Undo until the end.
    // Against Perfect, the game that it is proven to win takes the place of the user's own set-up.
    bool proven_game = true;
    SeatSetup opponent{"medium"};
    SeatSetup black{"hard"}; // This and the next are for computer against computer.
    SeatSetup white{"medium"};
    std::string own_name{};   // The person's, against the computer.
    std::string black_name{}; // This and the next are for two people.
    std::string white_name{};
    int reply_pause_ms = 400;
    int pace_ms = 500;

    [[nodiscard]] std::optional<TimeControl> time_control() const;
    // A time of zero turns the clocks off.
    void set_time_control(TimeControl control);

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

// A window's place until it has had one.
inline constexpr int off_screen = -32'000;

struct Settings {
    GameSetup setup;
    std::string theme;    // Empty follows the system.
    std::string language; // Empty follows the system.
    std::string analyst = estimator_spec;
    int analysis_lines = 3;
    bool defence_map = false;
    bool coordinates = true;
    bool move_numbers = false;
    bool variations = false;
    bool show_threats = false;
    bool show_thinking = false; // Of a person's opponent.
    bool animation = true;
    bool sounds = true;
    bool confirm_moves = false;
    bool picture_numbers = false;
    bool picture_caption = false;
    std::string image_editor; // A command. Empty is the system's usual one.
    std::string charset{};    // The last that the user named for a file.
    int window_width = 1040;  // In device-independent pixels.
    int window_height = 760;
    int window_x = off_screen; // In the screen's own pixels.
    int window_y = off_screen;
    bool maximised = false;
    std::vector<std::string> recent_files;

    friend bool operator==(const Settings&, const Settings&) = default;
};

inline constexpr int max_pause_ms = 5000;
inline constexpr int max_game_time_s = 10 * 60 * 60;
inline constexpr int max_increment_s = 10 * 60;
inline constexpr int max_analysis_lines = 8;

Path settings_path(const Path& config_folder);

class SettingsFile {
public:
    // `tell` is given whatever is wrong with the file, now and when a write finds it.
    SettingsFile(Path file, SaveQueue& saves, std::function<void(const Message&)> tell);

    // For the start of the program, which must know it before it can tell the user anything.
    static std::string peek_language(const Path& file);

    [[nodiscard]] const Settings& get() const { return settings_; }

    // Writes only what differs, so that another window's changes stay.
    void change(const std::function<void(Settings&)>& edit);
    // For this run alone, as flags ask.
    void override_with(Settings settings) { settings_ = std::move(settings); }

private:
    Path file_;
    SaveQueue& saves_;
    std::function<void(const Message&)> tell_;
    Settings settings_;
};

} // namespace cinque
