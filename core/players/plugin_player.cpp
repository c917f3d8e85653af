#include "core/players/plugin_player.hpp"

#include "core/players/ask_opening.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

namespace cinque {
namespace {

// The line ends before any point that is off the board.
Report report_from(const cinque_report& raw, int size) {
    const auto points = static_cast<std::uint32_t>(size * size);
    Report report{.rank = static_cast<int>(std::clamp(raw.rank, 1U, points)),
                  .depth = raw.depth,
                  .nodes = raw.nodes,
                  .score = raw.score,
                  .proven = raw.proven};
    if (raw.win_permille >= 0) {
        report.win_probability = std::min(raw.win_permille, 1000) / 1000.0;
    }
    const std::uint32_t length = raw.line == nullptr ? 0 : std::min(raw.line_length, points);
    for (const cinque_point& point : std::span(raw.line, length)) {
        if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) >= size) {
            break;
        }
        report.line.push_back({point.x, point.y});
    }
    return report;
}

// The host's side of one call into a plugin.
class PluginCall {
public:
    PluginCall(const Watch& watch, const Log& log, int size)
        : watch_(watch), log_(log), size_(size) {}

    [[nodiscard]] cinque_host host() {
        return {sizeof(cinque_host), this, should_stop, log, report, fail};
    }

    [[nodiscard]] Fault fault(FaultKind kind, const std::string& name) const {
        return {kind, failure_of(name, failure_), failure_};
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
            for (const std::string_view line : split(trim(text), '\n')) {
                call.log_(LogSource::player, to_valid_utf8(line));
            }
        }
    }

    static void report(void* context, const cinque_report* raw) {
        PluginCall& call = from(context);
        if (call.watch_.report && raw != nullptr) {
            const std::scoped_lock lock(call.mutex_);
            call.watch_.report(report_from(*raw, call.size_));
        }
    }

    static void fail(void* context, const char* reason) {
        PluginCall& call = from(context);
        const std::scoped_lock lock(call.mutex_);
        call.failure_ = reason == nullptr ? "" : protocol::one_line(reason);
    }

    const Watch& watch_;
    const Log& log_;
    int size_;
    std::mutex mutex_; // Any of the plugin's threads may call back.
    std::string failure_;
};

std::int64_t raw_limit(const std::optional<Milliseconds>& limit) {
    return limit ? std::max<std::int64_t>(limit->count(), 0) : CINQUE_NO_LIMIT;
}

// A request as plugin.h has it, with the arrays that it points to.
class RawRequest {
public:
    explicit RawRequest(const Request& request) {
        const Position& position = request.position;
        const Limits& limits = request.limits;
        // One more, so that data() is not null on an empty board.
        stones_.reserve(position.stones().size() + 1);
        for (const auto& [point, stone] : position.stones()) {
            stones_.push_back({{point.x, point.y}, static_cast<std::int32_t>(stone)});
        }
        for (const Point point : request.excluded) {
            excluded_.push_back({point.x, point.y});
        }
        raw_ = {.struct_size = sizeof(cinque_request),
                .board_size = position.size(),
                .rule = static_cast<std::uint32_t>(position.rule()),
                .to_move = static_cast<std::int32_t>(position.to_move()),
                .stones = stones_.data(),
                .stone_count = static_cast<std::uint32_t>(stones_.size()),
                .lines = static_cast<std::uint32_t>(limits.lines),
                .seed = request.seed,
                .move_time_ms = raw_limit(limits.move_time),
                .time_left_ms = raw_limit(limits.time_left),
                .increment_ms = limits.increment.count(),
                .nodes = limits.nodes.value_or(CINQUE_NO_LIMIT),
                .memory_bytes = limits.memory_bytes.value_or(CINQUE_NO_LIMIT),
                .excluded = excluded_.data(),
                .excluded_count = static_cast<std::uint32_t>(excluded_.size())};
    }
    RawRequest(const RawRequest&) = delete;
    RawRequest& operator=(const RawRequest&) = delete;

    [[nodiscard]] const cinque_request& get() const { return raw_; }

private:
    std::vector<cinque_stone> stones_;
    std::vector<cinque_point> excluded_;
    cinque_request raw_{};
};

} // namespace

PluginPlayer::PluginPlayer(PlayerChoice choice, PlayerSettings settings)
    : choice_(std::move(choice)), settings_(std::move(settings)), build_(current_build(choice_)),
      library_(std::make_shared<const PluginLibrary>(choice_, LoadableFile::Prefer::original)) {}

PluginPlayer::PluginPlayer(PlayerChoice choice, PlayerSettings settings,
                           std::shared_ptr<const PluginLibrary> library)
    : choice_(std::move(choice)), settings_(std::move(settings)), library_(std::move(library)) {}

PluginPlayer::~PluginPlayer() {
    destroy_instance();
}

void PluginPlayer::new_game() {
    destroy_instance();
}

std::optional<Fault> PluginPlayer::prepare(const Request& request, const Watch& watch) {
    if (std::exchange(size_, request.position.size()) != request.position.size()) {
        destroy_instance();
    }
    try {
        return instance_ ? std::nullopt : create_instance(watch);
    } catch (const Error& error) {
        return Fault{FaultKind::start, error.reason()};
    }
}

std::optional<Fault> PluginPlayer::create_instance(const Watch& watch) {
    if (build_ && *build_ != current_build(choice_)) {
        // Under its own name, the loader would hand back the old build.
        const FileStamp rebuilt = current_build(choice_);
        library_ = std::make_shared<const PluginLibrary>(choice_, LoadableFile::Prefer::copy);
        build_ = rebuilt;
    }
    // The library may be a later build than the choice knows, with other options.
    const PlayerInfo& declared = library_->player(choice_.info.id);
    OptionValues texts;
    std::vector<cinque_option_value> values;
    values.reserve(declared.options.size());
    for (const OptionInfo& option : declared.options) {
        texts[option.id] = checked_value(option, value_of(option, choice_.options));
        values.push_back({option.id.c_str(), texts[option.id].c_str()});
    }
    const std::string folder = to_utf8(library_->file().parent_path());
    const cinque_setup setup{.struct_size = sizeof(cinque_setup),
                             .option_count = static_cast<std::uint32_t>(values.size()),
                             .options = values.data(),
                             .player_id = declared.id.c_str(),
                             .folder = folder.c_str()};
    PluginCall call(watch, settings_.log, size_);
    const cinque_host host = call.host();
    void* instance = nullptr;
    if (library_->entry().create(&setup, &host, &instance) != CINQUE_OK) {
        return call.fault(FaultKind::start, info().name);
    }
    instance_ = instance;
    return std::nullopt;
}

Answer PluginPlayer::answer(const Request& request, const Watch& watch) {
    const RawRequest raw(request);
    PluginCall call(watch, settings_.log, size_);
    const cinque_host host = call.host();
    cinque_point move{-1, -1};
    if (library_->entry().choose_move(*instance_, &raw.get(), &host, &move) != CINQUE_OK) {
        return call.fault(FaultKind::error, info().name);
    }
    return Point{move.x, move.y};
}

Swap2Answer PluginPlayer::answer_swap2(const Request& request, const Watch& watch) {
    // The library may be a later build than the choice knows.
    if (!library_->player(choice_.info.id).decides_swap2) {
        return Player::answer_swap2(request, watch);
    }
    const RawRequest raw(request);
    PluginCall call(watch, settings_.log, size_);
    const cinque_host host = call.host();
    std::array<cinque_point, CINQUE_MAX_SWAP2_POINTS> points{};
    std::uint32_t count = 0;
    if (library_->entry().decide_swap2(*instance_, &raw.get(), &host, points.data(), &count) !=
        CINQUE_OK) {
        return call.fault(FaultKind::error, info().name);
    }
    if (count > points.size()) {
        return wrong_point_count(info().name, count, request.position);
    }
    std::vector<Point> decided;
    decided.reserve(count);
    for (const cinque_point& point : std::span(points).first(count)) {
        decided.push_back({point.x, point.y});
    }
    return decided;
}

void PluginPlayer::destroy_instance() {
    if (instance_) {
        library_->entry().destroy(*std::exchange(instance_, std::nullopt));
    }
}

} // namespace cinque
