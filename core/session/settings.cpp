#include "core/session/settings.hpp"

#include "core/game/rules.hpp"
#include "core/storage/json_file.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace cinque {
namespace {

constexpr int settings_version = 1;
constexpr int max_move_time_ms = 24 * 60 * 60 * 1000;
constexpr int max_window_side = 16384;

template <class Value>
using Ids = std::vector<std::pair<Value, std::string_view>>;

Ids<Rule> rule_ids() {
    Ids<Rule> ids;
    for (const Rule rule : all_rules) {
        ids.emplace_back(rule, rule_id(rule));
    }
    return ids;
}

// The one list of the file's keys, for reading and for writing.
template <class Fields>
void visit_fields(Settings& settings, const Fields& fields) {
    GameSetup& setup = settings.setup;
    fields.word("mode", setup.mode,
                {{Mode::two_players, "two_players"},
                 {Mode::against_computer, "against_computer"},
                 {Mode::computers, "computers"}});
    fields.number("size", setup.size, min_board_size, max_board_size);
    fields.word("rule", setup.rule, rule_ids());
    fields.word("starter", setup.starter,
                {{Starter::human, "human"},
                 {Starter::computer, "computer"},
                 {Starter::in_turns, "in_turns"}});
    fields.plain("fair_opening", setup.fair_opening);
    fields.word("opening_rule", setup.opening_rule,
                {{OpeningRule::free, opening_rule_id(OpeningRule::free)},
                 {OpeningRule::swap2, opening_rule_id(OpeningRule::swap2)}});
    fields.number("game_time_s", setup.game_time_s, 0, max_game_time_s);
    fields.number("increment_s", setup.increment_s, 0, max_increment_s);
    fields.plain("serious", setup.serious);
    fields.plain("proven_game", setup.proven_game);
    for (const auto& [key, seat] :
         {std::pair{"opponent", &setup.opponent}, std::pair{"black", &setup.black},
          std::pair{"white", &setup.white}}) {
        fields.plain(key, seat->player);
        fields.number(key + std::string("_move_time_ms"), seat->move_time_ms, 0, max_move_time_ms);
    }
    fields.plain("own_name", setup.own_name);
    fields.plain("black_name", setup.black_name);
    fields.plain("white_name", setup.white_name);
    fields.number("reply_pause_ms", setup.reply_pause_ms, 0, max_pause_ms);
    fields.number("pace_ms", setup.pace_ms, 0, max_pause_ms);
    fields.plain("theme", settings.theme);
    fields.plain("language", settings.language);
    fields.plain("analyst", settings.analyst);
    fields.number("analysis_lines", settings.analysis_lines, 1, max_analysis_lines);
    fields.plain("defence_map", settings.defence_map);
    fields.plain("coordinates", settings.coordinates);
    fields.plain("show_thinking", settings.show_thinking);
    fields.plain("move_numbers", settings.move_numbers);
    fields.plain("variations", settings.variations);
    fields.plain("show_threats", settings.show_threats);
    fields.plain("animation", settings.animation);
    fields.plain("sounds", settings.sounds);
    fields.plain("confirm_moves", settings.confirm_moves);
    fields.plain("picture_numbers", settings.picture_numbers);
    fields.plain("picture_caption", settings.picture_caption);
    fields.plain("image_editor", settings.image_editor);
    fields.plain("charset", settings.charset);
    fields.number("window_width", settings.window_width, 0, max_window_side);
    fields.number("window_height", settings.window_height, 0, max_window_side);
    fields.number("window_x", settings.window_x, off_screen, -off_screen);
    fields.number("window_y", settings.window_y, off_screen, -off_screen);
    fields.plain("maximised", settings.maximised);
    fields.plain("recent_files", settings.recent_files);
}

// A key that is missing keeps its default. So does one whose value makes no sense, and it is noted.
struct FieldReader {
    const Json& content;
    std::vector<std::string>& bad_keys;

    template <class Value>
    void plain(const std::string& key, Value& value) const {
        try {
            value = content.value(key, value);
        } catch (const Json::exception&) {
            bad_keys.push_back(key);
        }
    }

    void number(const std::string& key, int& value, int minimum, int maximum) const {
        const Json stored = content.value(key, Json(value));
        if (stored.is_number() && stored >= minimum && stored <= maximum) {
            value = stored.get<int>();
        } else {
            bad_keys.push_back(key);
        }
    }

    template <class Value>
    void word(const std::string& key, Value& value, const Ids<Value>& ids) const {
        if (!content.contains(key)) {
            return;
        }
        const Json& stored = content.at(key);
        const std::string id = stored.is_string() ? to_lower(stored.get<std::string>()) : "";
        const auto found = std::ranges::find(ids, id, &Ids<Value>::value_type::second);
        if (found != ids.end()) {
            value = found->first;
        } else {
            bad_keys.push_back(key);
        }
    }
};

struct FieldWriter {
    Json& content;

    template <class Value>
    void plain(const std::string& key, const Value& value) const {
        content[key] = value;
    }

    void number(const std::string& key, int value, int minimum, int maximum) const {
        content[key] = std::clamp(value, minimum, maximum);
    }

    template <class Value>
    void word(const std::string& key, Value value, const Ids<Value>& ids) const {
        for (const auto& [candidate, id] : ids) {
            if (candidate == value) {
                content[key] = id;
            }
        }
    }
};

Json to_content(Settings settings) {
    Json content;
    visit_fields(settings, FieldWriter{content});
    return content;
}

} // namespace

std::optional<TimeControl> GameSetup::time_control() const {
    using std::chrono::seconds;
    return game_time_s > 0 ? std::optional(TimeControl{seconds(game_time_s), seconds(increment_s)})
                           : std::nullopt;
}

void GameSetup::set_time_control(TimeControl control) {
    game_time_s = static_cast<int>(control.time / std::chrono::seconds(1));
    increment_s = static_cast<int>(control.increment / std::chrono::seconds(1));
}

Path settings_path(const Path& config_folder) {
    return config_folder / "settings.json";
}

SettingsFile::SettingsFile(Path file, SaveQueue& saves, std::function<void(const Message&)> tell)
    : file_(std::move(file)), saves_(saves), tell_(std::move(tell)) {
    const JsonFile json{file_, settings_version};
    std::vector<std::string> bad_keys;
    if (const auto damage = json.read([&](const Json& content) {
            visit_fields(settings_, FieldReader{content, bad_keys});
        })) {
        tell_(*damage);
    }
    for (const std::string& key : bad_keys) {
        tell_(json.bad_value(key));
    }
    settings_.theme = to_lower(settings_.theme);
}

std::string SettingsFile::peek_language(const Path& file) {
    try {
        return JsonFile{file, settings_version}.load().value("language", "");
    } catch (const std::exception&) {
        return {}; // The constructor says what is wrong, once there is a language to say it in.
    }
}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) {
        return;
    }
    JsonFile{file_, settings_version}.update_later(
        saves_, "settings", tell_, [before, after = settings_](Json& content, bool was_damaged) {
            // In place of a damaged file goes all that this window knows.
            const Json known = to_content(was_damaged ? Settings() : before);
            const Json wanted = to_content(after);
            for (const auto& field : wanted.items()) {
                if (field.value() != known.at(field.key())) {
                    content[field.key()] = field.value();
                }
            }
            return SaveQueue::Then();
        });
}

} // namespace cinque
