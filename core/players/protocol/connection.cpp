#include "core/players/protocol/connection.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/text/strings.hpp"

#include <utility>

namespace cinque::protocol {

Connection::Connection(const Command& command, Log log) : child_(command), log_(std::move(log)) {}

Connection::~Connection() {
    child_.kill();
    read_child({}); // Its last output often says what went wrong.
    errors_.finish_line();
    log_errors();
}

void Connection::send(const std::vector<std::string>& lines) {
    std::string bytes;
    for (const std::string& line : lines) {
        log(LogSource::sent, line);
        bytes.append(line).append("\r\n");
    }
    child_.write(bytes);
}

std::optional<EngineLine> Connection::receive(Milliseconds timeout) {
    std::optional<RawLine> line = output_.next();
    if (!line) {
        read_child(timeout);
        line = output_.next();
    }
    if (!line) {
        has_ended_ = is_output_closed_;
        return std::nullopt;
    }
    EngineLine parsed = parse_engine_line(*line);
    if (parsed.kind == LineKind::move) {
        errors_.finish_line();
        log_errors();
    }
    if (parsed.kind == LineKind::debug) {
        log(LogSource::player, parsed.text);
    } else {
        log(LogSource::received, line->is_overlong ? one_line(line->text) : line->text);
    }
    is_extended_ = is_extended_ || (parsed.kind == LineKind::message && parsed.text == greeting);
    return parsed;
}

std::optional<ExitStatus> Connection::shut_down() {
    using namespace std::chrono_literals;
    if (!has_ended_) {
        send({"END"});
    }
    child_.close_input();
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    std::optional<ExitStatus> status;
    while (!status && std::chrono::steady_clock::now() < deadline) {
        receive(10ms);
        status = has_ended_ ? child_.wait(10ms) : std::nullopt;
    }
    return status;
}

void Connection::read_child(Milliseconds timeout) {
    const ChildOutput arrived = child_.read(timeout);
    error_tail_.feed(arrived.errors);
    if (log_) {
        errors_.feed(arrived.errors);
        log_errors();
    }
    output_.feed(arrived.output);
    if (arrived.ended) {
        output_.finish_line();
        is_output_closed_ = true;
    }
}

void Connection::log_errors() {
    while (const std::optional<RawLine> line = errors_.next()) {
        log(LogSource::player, line->text);
    }
}

void Connection::log(LogSource source, std::string_view text) const {
    if (log_) {
        log_(source, to_valid_utf8(text));
    }
}

Message describe_end(const std::string& name, const std::optional<ExitStatus>& status) {
    if (!status) {
        return message("{0} closed its output without answering.", name);
    }
    if (!status->crash.empty()) {
        return message("{0} crashed: {1}.", name, status->crash);
    }
    return message("{0} ended without answering, with exit code {1}.", name, status->code);
}

Message with_advice_to_flush(const Message& reason) {
    return message("{0} An engine must flush its output after each line: in Python, with "
                   "print(line, flush=True).",
                   reason);
}

} // namespace cinque::protocol
