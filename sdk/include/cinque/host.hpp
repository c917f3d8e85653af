// What the host gives a C++ player: its options when it is made, and callbacks while it thinks.
#pragma once

#include <cinque/plugin.h>
#include <cinque/request.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

// Valid until the call that received it returns. Any thread may use it.
class Host {
public:
    explicit Host(const cinque_host& host) : host_(&host) {}

    // True when the best move so far is wanted now.
    [[nodiscard]] bool should_stop() const { return host_->should_stop(host_->context) != 0; }

    void log(const std::string& text) const { host_->log(host_->context, text.c_str()); }

    void report(const Report& progress) const {
        std::vector<cinque_point> line;
        line.reserve(progress.line.size());
        for (const Point point : progress.line) {
            line.push_back({point.x, point.y});
        }
        const auto& chance = progress.win_probability;
        const cinque_report raw{
            .struct_size = sizeof(cinque_report),
            .rank = static_cast<std::uint32_t>(progress.rank),
            .depth = progress.depth,
            .score = progress.score,
            .nodes = progress.nodes,
            .win_permille = chance ? static_cast<std::int32_t>(std::lround(*chance * 1000)) : -1,
            .proven = progress.proven,
            .line = line.data(),
            .line_length = static_cast<std::uint32_t>(line.size()),
        };
        host_->report(host_->context, &raw);
    }

private:
    const cinque_host* host_;
};

// Valid during a player's constructor: copy what you need.
class Setup {
public:
    Setup(const cinque_setup& setup, const cinque_host& host) : setup_(&setup), host_(host) {}

    // Where the plugin's file is, in UTF-8.
    [[nodiscard]] std::string folder() const { return setup_->folder; }
    [[nodiscard]] const Host& host() const { return host_; }

    // The value of a text or choice option.
    [[nodiscard]] std::string text(std::string_view id) const {
        for (const cinque_option_value& option : std::span(setup_->options, setup_->option_count)) {
            if (id == option.id) {
                return option.value;
            }
        }
        throw std::invalid_argument("the player declares no option " + std::string(id));
    }

    [[nodiscard]] std::int64_t integer(std::string_view id) const { return std::stoll(text(id)); }
    [[nodiscard]] bool is_on(std::string_view id) const { return text(id) == "true"; }

private:
    const cinque_setup* setup_;
    Host host_;
};

} // namespace cinque
