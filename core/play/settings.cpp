#include "core/play/settings.hpp"

#include "core/storage/json_file.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace cinque {
namespace {

constexpr int settings_version = 1;
constexpr int max_move_time_ms = 24 * 60 * 60 * 1000;
constexpr int max_window_side = 16384;

template <class Value>
using Ids = std::initializer_list<std::pair<Value, std::string_view>>;

// The one list of the file's keys, for reading and for writing.
template <class Fields>
void visit_fields(Settings& settings, const Fields& fields) {
    GameSetup& setup = settings.setup;
    fields.word("mode", setup.mode,
                {{Mode::two_players, "two_players"},
                 {Mode::against_computer, "against_computer"},
                 {Mode::computers, "computers"}});
    fields.number("size", setup.size, min_board_size, max_board_size);
    fields.word("rule", setup.rule, {{Rule::freestyle, "freestyle"}, {Rule::standard, "standard"}});
    fields.word("starter", setup.starter,
                {{Starter::human, "human"},
                 {Starter::computer, "computer"},
                 {Starter::in_turns, "in_turns"}});
    fields.plain("fair_opening", setup.fair_opening);
    for (const auto& [key, seat] :
         {std::pair{"opponent", &setup.opponent}, std::pair{"black", &setup.black},
          std::pair{"white", &setup.white}}) {
        fields.plain(key, seat->player);
        fields.number(key + std::string("_move_time_ms"), seat->move_time_ms, 0, max_move_time_ms);
    }
    fields.number("reply_pause_ms", setup.reply_pause_ms, 0, max_pause_ms);
    fields.number("pace_ms", setup.pace_ms, 0, max_pause_ms);
    fields.plain("theme", settings.theme);
    fields.plain("language", settings.language);
    fields.plain("analyst", settings.analyst);
    fields.plain("coordinates", settings.coordinates);
    fields.plain("move_numbers", settings.move_numbers);
    fields.plain("show_threats", settings.show_threats);
    fields.plain("animation", settings.animation);
    fields.plain("confirm_moves", settings.confirm_moves);
    fields.plain("picture_numbers", settings.picture_numbers);
    fields.plain("picture_caption", settings.picture_caption);
    fields.plain("image_editor", settings.image_editor);
    fields.number("window_width", settings.window_width, 0, max_window_side);
    fields.number("window_height", settings.window_height, 0, max_window_side);
    fields.plain("maximised", settings.maximised);
    fields.plain("recent_files", settings.recent_files);
}

// A missing key keeps its default, and a value that makes no sense throws.
struct FieldReader {
    const Json& content;

    template <class Value>
    void plain(const std::string& key, Value& value) const {
        value = content.value(key, value);
    }

    void number(const std::string& key, int& value, int minimum, int maximum) const {
        const double stored = content.value(key, static_cast<double>(value));
        if (stored < minimum || stored > maximum) {
            throw Error(verbatim(key));
        }
        value = static_cast<int>(stored);
    }

    template <class Value>
    void word(const std::string& key, Value& value, Ids<Value> ids) const {
        if (!content.contains(key)) {
            return;
        }
        const std::string stored = content.at(key);
        const auto found = std::find_if(ids.begin(), ids.end(),
                                        [&](const auto& entry) { return entry.second == stored; });
        if (found == ids.end()) {
            throw Error(verbatim(key));
        }
        value = found->first;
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
    void word(const std::string& key, Value value, Ids<Value> ids) const {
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

std::string SettingsFile::peek_language(const Path& file) {
    const Json language = JsonFile{file, settings_version}.peek()["language"];
    return language.is_string() ? language.get<std::string>() : "";
}

std::optional<Message> SettingsFile::load() {
    return JsonFile{file_, settings_version}.read([this](const Json& content) {
        Settings settings;
        visit_fields(settings, FieldReader{content});
        settings_ = std::move(settings);
    });
}

void SettingsFile::set(const Settings& settings) {
    if (settings == settings_) {
        return;
    }
    const Json before = to_content(std::exchange(settings_, settings));
    const Json after = to_content(settings_);
    JsonFile{file_, settings_version}.update([&](Json& content) {
        for (const auto& field : after.items()) {
            if (field.value() != before.at(field.key())) {
                content[field.key()] = field.value();
            }
        }
    });
}

} // namespace cinque
