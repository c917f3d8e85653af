// Turns the C++ players of plugin.hpp into the C structures of plugin.h.
#pragma once

#include <cinque/host.hpp>
#include <cinque/info.hpp>
#include <cinque/plugin.h>
#include <cinque/request.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cinque::detail {

struct Instance {
    std::function<Point(const Request&, const Host&)> choose_move;
    std::function<std::vector<Point>(const Request&, const Host&)> decide_swap2; // May be empty.
};

struct Offer {
    PlayerInfo info;
    Instance (*make)(const Setup&);
};

template <class Value>
std::optional<Value> limit_from(std::int64_t raw) {
    return raw < 0 ? std::nullopt : std::optional(Value{raw});
}

inline Request request_from(const cinque_request& raw) {
    Request request{Position(raw.board_size, static_cast<Rule>(raw.rule)),
                    {.move_time = limit_from<Milliseconds>(raw.move_time_ms),
                     .time_left = limit_from<Milliseconds>(raw.time_left_ms),
                     .increment = Milliseconds(raw.increment_ms),
                     .nodes = limit_from<std::int64_t>(raw.nodes),
                     .memory_bytes = limit_from<std::int64_t>(raw.memory_bytes),
                     .lines = static_cast<int>(raw.lines)},
                    raw.seed};
    for (const cinque_stone& stone : std::span(raw.stones, raw.stone_count)) {
        request.position.set_up({{stone.point.x, stone.point.y}, static_cast<Stone>(stone.colour)});
    }
    request.position.set_to_move(static_cast<Stone>(raw.to_move));
    if (raw.struct_size >= offsetof(cinque_request, excluded_count) + sizeof(std::uint32_t)) {
        for (const cinque_point& point : std::span(raw.excluded, raw.excluded_count)) {
            request.excluded.push_back({point.x, point.y});
        }
    }
    return request;
}

// Keeps exceptions on the plugin's side of the interface.
template <class Action>
std::int32_t guarded(const cinque_host& host, const Action& action) noexcept {
    try {
        action();
        return CINQUE_OK;
    } catch (const std::exception& error) {
        host.fail(host.context, error.what());
    } catch (...) {
        host.fail(host.context, "an exception that is not a std::exception");
    }
    return CINQUE_FAILED;
}

// Owns everything that cinque_plugin_entry points to.
class ExportedPlugin {
public:
    template <class... Offers>
    explicit ExportedPlugin(PluginInfo info, Offers... offers)
        : info_(std::move(info)), offers_{std::move(offers)...} {
        for (const Offer& offer : offers_) {
            player_list_.push_back(&declare(offer.info));
        }
        player_list_.push_back(nullptr);
    }

    ExportedPlugin(const ExportedPlugin&) = delete;
    ExportedPlugin& operator=(const ExportedPlugin&) = delete;

    [[nodiscard]] cinque_plugin entry(decltype(cinque_plugin::create) create_function) const {
        return {.abi_version = CINQUE_ABI_VERSION,
                .struct_size = sizeof(cinque_plugin),
                .name = info_.name.c_str(),
                .author = info_.author.c_str(),
                .version = info_.version.c_str(),
                .players = player_list_.data(),
                .create = create_function,
                .destroy = destroy,
                .choose_move = choose_move,
                .decide_swap2 = decide_swap2};
    }

    std::int32_t create(const cinque_setup& setup, const cinque_host& host, void*& instance) const {
        return guarded(host, [&] {
            for (const Offer& offer : offers_) {
                if (offer.info.id == setup.player_id) {
                    instance = new Instance(offer.make(Setup(setup, host)));
                    return;
                }
            }
            throw std::invalid_argument("the plugin has no such player");
        });
    }

private:
    static void destroy(void* instance) { delete static_cast<Instance*>(instance); }

    static std::int32_t choose_move(void* instance, const cinque_request* request,
                                    const cinque_host* host, cinque_point* move) {
        return guarded(*host, [&] {
            const Point point =
                static_cast<Instance*>(instance)->choose_move(request_from(*request), Host(*host));
            *move = {point.x, point.y};
        });
    }

    static std::int32_t decide_swap2(void* instance, const cinque_request* request,
                                     const cinque_host* host, cinque_point* points,
                                     std::uint32_t* count) {
        return guarded(*host, [&] {
            const std::vector<Point> decided =
                static_cast<Instance*>(instance)->decide_swap2(request_from(*request), Host(*host));
            if (decided.size() > CINQUE_MAX_SWAP2_POINTS) {
                throw std::length_error("decide_swap2 returned more than three points");
            }
            *count = 0;
            for (const Point point : decided) {
                points[(*count)++] = {point.x, point.y};
            }
        });
    }

    const cinque_option& declare(const OptionInfo& option) {
        auto& choices = choice_lists_.emplace_back();
        for (const std::string& choice : option.choices) {
            choices.push_back(choice.c_str());
        }
        choices.push_back(nullptr);
        return options_.emplace_back(cinque_option{
            .struct_size = sizeof(cinque_option),
            .type = static_cast<std::uint32_t>(option.type),
            .id = option.id.c_str(),
            .description = option.description.c_str(),
            .default_value = option.default_value.c_str(),
            .minimum = option.minimum,
            .maximum = option.maximum,
            .choices = option.choices.empty() ? nullptr : choices.data(),
            .label = option.label.c_str(),
        });
    }

    const cinque_level& declare(const LevelInfo& level) {
        auto& values = value_lists_.emplace_back();
        for (const auto& [id, value] : level.options) {
            values.push_back({id.c_str(), value.c_str()});
        }
        return levels_.emplace_back(cinque_level{
            .struct_size = sizeof(cinque_level),
            .option_count = static_cast<std::uint32_t>(values.size()),
            .options = values.data(),
            .name = level.name.c_str(),
            .description = level.description.c_str(),
        });
    }

    const cinque_player& declare(const PlayerInfo& player) {
        auto& options = option_lists_.emplace_back();
        for (const OptionInfo& option : player.options) {
            options.push_back(&declare(option));
        }
        options.push_back(nullptr);
        auto& levels = level_lists_.emplace_back();
        for (const LevelInfo& level : player.levels) {
            levels.push_back(&declare(level));
        }
        levels.push_back(nullptr);
        return players_.emplace_back(cinque_player{
            .struct_size = sizeof(cinque_player),
            .flags = (player.uses_clock ? CINQUE_USES_CLOCK : 0U) |
                     (player.repeatable ? CINQUE_REPEATABLE : 0U) |
                     (player.heeds_excluded ? CINQUE_HEEDS_EXCLUDED : 0U) |
                     (player.decides_swap2 ? CINQUE_DECIDES_SWAP2 : 0U),
            .sizes = player.sizes,
            .rules = player.rules,
            .id = player.id.c_str(),
            .name = player.name.c_str(),
            .description = player.description.c_str(),
            .options = options.data(),
            .levels = levels.data(),
        });
    }

    PluginInfo info_;
    std::vector<Offer> offers_;
    // Deques, because their elements stay where they are.
    std::deque<std::vector<const char*>> choice_lists_;
    std::deque<cinque_option> options_;
    std::deque<std::vector<const cinque_option*>> option_lists_;
    std::deque<std::vector<cinque_option_value>> value_lists_;
    std::deque<cinque_level> levels_;
    std::deque<std::vector<const cinque_level*>> level_lists_;
    std::deque<cinque_player> players_;
    std::vector<const cinque_player*> player_list_;
};

} // namespace cinque::detail
