// What pbrain-cinque says to its manager.
#pragma once

#include "core/system/process/private_streams.hpp"

#include <future>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace cinque::brain {

// Whole lines, from any thread. Copies share one stream.
class ManagerOutput {
public:
    explicit ManagerOutput(const PrivateStreams& streams) : streams_(streams) {}

    void say(const std::string& line) const;
    void debug(std::string_view text) const;

private:
    PrivateStreams streams_;
    std::shared_ptr<std::mutex> mutex_ = std::make_shared<std::mutex>();
};

// While it lives, whatever a plugin prints becomes DEBUG lines. Piskvork joins an engine's standard
// error to the protocol, where plain text would forfeit the game or be played as a move.
class StrayOutputRelay {
public:
    explicit StrayOutputRelay(const ManagerOutput& output);
    StrayOutputRelay(const StrayOutputRelay&) = delete;
    StrayOutputRelay& operator=(const StrayOutputRelay&) = delete;
    ~StrayOutputRelay();

private:
    CapturedOutput captured_;
    std::future<void> finished_;
};

} // namespace cinque::brain
