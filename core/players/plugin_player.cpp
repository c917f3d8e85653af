#include "core/players/plugin_player.hpp"

#include "core/text/strings.hpp"

#include <algorithm>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

namespace cinque {
namespace {

Report report_from(const cinque_report& raw) {
    Report report{.rank = static_cast<int>(raw.rank),
                  .depth = raw.depth,
                  .nodes = raw.nodes,
                  .score = raw.score,
                  .proven = raw.proven};
    if (raw.win_permille >= 0) {
        report.win_probability = std::min(raw.win_permille, 1000) / 1000.0;
    }
    for (const cinque_point& point : std::span(raw.line, raw.line_length)) {
        report.line.push_back({point.x, point.y});
    }
    return report;
}

// The host's side of one call into a plugin.
class PluginCall {
public:
    PluginCall(const Watch& watch, const Log& log) : watch_(watch), log_(log) {}

    [[nodiscard]] cinque_host host() {
        return {sizeof(cinque_host), this, should_stop, log, report, fail};
    }

    [[nodiscard]] Fault fault(FaultKind kind, const std::string& name) const {
        return {kind, failure_.empty() ? message("{0} failed without giving a reason.", name)
                                       : message("{0} failed: {1}", name, failure_)};
    }

private:
    static PluginCall& from(void* context) { return *static_cast<PluginCall*>(context); }

    static std::int32_t should_stop(void* context) {
        return from(context).watch_.is_stopped() ? 1 : 0;
    }

    static void log(void* context, const char* text) {
        PluginCall& call = from(context);
        if (call.log_ && text != nullptr) {
            const std::scoped_lock lock(call.mutex_);
            call.log_(LogSource::player, to_valid_utf8(text));
        }
    }

    static void report(void* context, const cinque_report* raw) {
        PluginCall& call = from(context);
        if (call.watch_.report && raw != nullptr) {
            const std::scoped_lock lock(call.mutex_);
            call.watch_.report(report_from(*raw));
        }
    }

    static void fail(void* context, const char* reason) {
        PluginCall& call = from(context);
        const std::scoped_lock lock(call.mutex_);
        call.failure_ = reason == nullptr ? "" : to_valid_utf8(reason);
    }

    const Watch& watch_;
    const Log& log_;
    std::mutex mutex_; // Any of the plugin's threads may call back.
    std::string failure_;
};

std::int64_t raw_limit(const std::optional<Milliseconds>& limit) {
    return limit ? std::max<std::int64_t>(limit->count(), 0) : CINQUE_NO_LIMIT;
}

} // namespace

PluginPlayer::PluginPlayer(std::shared_ptr<const PluginLibrary> library, PlayerInfo info,
                           OptionValues options, Log log, Milliseconds time_margin)
    : library_(std::move(library)), info_(std::move(info)), options_(std::move(options)),
      log_(std::move(log)), time_margin_(time_margin) {
    for (const OptionInfo& option : info_.options) {
        options_.try_emplace(option.id, option.default_value);
    }
}

PluginPlayer::~PluginPlayer() {
    destroy_instance();
}

void PluginPlayer::new_game() {
    destroy_instance();
}

std::optional<Fault> PluginPlayer::prepare(const Request& /*request*/, const Watch& watch) {
    if (instance_) {
        return std::nullopt;
    }
    std::vector<cinque_option_value> values;
    values.reserve(info_.options.size());
    for (const OptionInfo& option : info_.options) {
        values.push_back({option.id.c_str(), options_.at(option.id).c_str()});
    }
    const std::string folder = to_utf8(library_->file().parent_path());
    const cinque_setup setup{.struct_size = sizeof(cinque_setup),
                             .option_count = static_cast<std::uint32_t>(values.size()),
                             .options = values.data(),
                             .player_id = info_.id.c_str(),
                             .folder = folder.c_str()};
    PluginCall call(watch, log_);
    const cinque_host host = call.host();
    void* instance = nullptr;
    if (library_->entry().create(&setup, &host, &instance) != CINQUE_OK) {
        return call.fault(FaultKind::start, info_.name);
    }
    instance_ = instance;
    return std::nullopt;
}

Answer PluginPlayer::answer(const Request& request, const Watch& watch) {
    const auto& [position, limits, seed] = request;
    std::vector<cinque_stone> stones;
    stones.reserve(position.stones().size());
    for (const auto& [point, stone] : position.stones()) {
        stones.push_back({{point.x, point.y}, static_cast<std::int32_t>(stone)});
    }
    const cinque_request raw{.struct_size = sizeof(cinque_request),
                             .board_size = position.size(),
                             .rule = static_cast<std::uint32_t>(position.rule()),
                             .to_move = static_cast<std::int32_t>(position.to_move()),
                             .stones = stones.data(),
                             .stone_count = static_cast<std::uint32_t>(stones.size()),
                             .lines = static_cast<std::uint32_t>(limits.lines),
                             .seed = seed,
                             .move_time_ms = raw_limit(limits.move_time),
                             .time_left_ms = raw_limit(limits.time_left),
                             .increment_ms = limits.increment.count(),
                             .nodes = limits.nodes.value_or(CINQUE_NO_LIMIT),
                             .memory_bytes = limits.memory_bytes.value_or(CINQUE_NO_LIMIT)};
    PluginCall call(watch, log_);
    const cinque_host host = call.host();
    cinque_point move{-1, -1};
    if (library_->entry().choose_move(*instance_, &raw, &host, &move) != CINQUE_OK) {
        return call.fault(FaultKind::error, info_.name);
    }
    return Point{move.x, move.y};
}

void PluginPlayer::destroy_instance() {
    if (instance_) {
        library_->entry().destroy(*std::exchange(instance_, std::nullopt));
    }
}

} // namespace cinque
