#include "app/cli/commands.hpp"
#include "core/records/formats.hpp"
#include "core/system/charset/charset.hpp"

#include <array>
#include <iostream>
#include <memory>
#include <set>

namespace cinque::cli {
namespace {

struct ConvertCall {
    std::string input;
    Format format = Format::sgf;
    std::optional<int> size;
    std::optional<Rule> rule;
    std::optional<std::size_t> game;
    std::optional<std::string> output;
};

Format read_format(const std::string& typed) {
    for (const auto& [name, format] :
         {std::pair{"pos", Format::text}, std::pair{"sgf", Format::sgf},
          std::pair{"psq", Format::psq}}) {
        if (to_lower(typed) == name) {
            return format;
        }
    }
    throw UsageError(message("\"{0}\" is not a format. Use pos, sgf or psq.", typed));
}

// Stops just past the limit, where the reader refuses it.
std::string read_standard_input() {
    read_standard_input_as_bytes();
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (bytes.size() <= max_record_bytes &&
           std::cin.read(block.data(), block.size()).gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(std::cin.gcount()));
    }
    return bytes;
}

class Conversion {
public:
    explicit Conversion(const ConvertCall& call)
        : call_(call), source_(call.input == "-" ? "standard input" : call.input) {}

    void run() {
        const std::string bytes = call_.input == "-"
                                      ? read_standard_input()
                                      : read_file(to_path(call_.input), max_record_bytes);
        try {
            read_each_game(
                bytes,
                {.size = call_.size.value_or(default_board_size), .size_may_grow = !call_.size},
                [this](FoundGame&& game) { take(game); });
        } catch (const Error& error) {
            throw Error(in_source(error.reason()));
        }
        check_choice_of_games();
        for (const std::string& note : notes_) {
            std::cerr << note << '\n';
        }
        if (converted_ > 0) {
            deliver();
        }
        report_failures();
    }

private:
    [[nodiscard]] Message in_source(const Message& text) const {
        return message("{0}: {1}", source_, text);
    }

    void take(FoundGame& game) {
        ++found_;
        if (call_.game && call_.game != found_) {
            return;
        }
        if (!game.record) {
            failures_.push_back(std::move(game.error));
            return;
        }
        Header& header = game.record->header;
        if (call_.rule && header.rule_assumed) {
            header.choose_rule(*call_.rule);
        }
        if (call_.size && call_.size != header.size) {
            note(message("The file has its own size ({0}×{0}), so --size is not used.",
                         header.size));
        }
        try {
            text_ += write_game(*game.record, call_.format);
            ++converted_;
            for (const auto& notes : {game.notes, losses(*game.record, call_.format)}) {
                for (const Message& text : notes) {
                    note(text);
                }
            }
        } catch (const Error& error) {
            failures_.push_back(at_line(game.line, error.reason()));
        }
    }

    void note(const Message& text) { notes_.insert(render(message("Note: {0}", text))); }

    void check_choice_of_games() const {
        if (call_.game > found_) {
            throw Error(in_source(
                plural_message("There is only {0} game.", "There are only {0} games.", found_)));
        }
        if (call_.format == Format::psq && converted_ > 1) {
            throw Error(in_source(message(
                "A psq file holds one game. Choose one of the {0} with --game N.", found_)));
        }
    }

    void deliver() const {
        if (!call_.output || call_.output == "-") {
            std::cout << text_;
            return;
        }
        const Path output = to_path(*call_.output);
        if (std::error_code ignored;
            converted_ < found_ &&
            std::filesystem::equivalent(to_path(call_.input), output, ignored)) {
            throw Error(in_source(
                message("Not all of its games were converted, so it is not overwritten.")));
        }
        write_file(output, text_);
    }

    void report_failures() const {
        if (failures_.empty()) {
            return;
        }
        if (converted_ + failures_.size() == 1) {
            throw Error(in_source(failures_.front()));
        }
        for (const Message& failure : failures_) {
            std::cerr << render(in_source(failure)) << '\n';
        }
        throw Error(plural_message("{0} game of {1} was not converted.",
                                   "{0} games of {1} were not converted.", failures_.size(),
                                   found_));
    }

    const ConvertCall& call_;
    std::string source_;
    std::string text_;
    std::size_t found_ = 0;
    std::size_t converted_ = 0;
    std::set<std::string> notes_; // Each is told once, however many games it is true of.
    std::vector<Message> failures_;
};

} // namespace

void add_records_commands(Flags& program) {
    const auto call = std::make_shared<ConvertCall>();
    Flags flags = program.command("convert", "Write games in another format",
                                  "cinque-cli convert game.psq --to sgf -o game.sgf",
                                  [call] { Conversion(*call).run(); });
    flags.text({"FILE", "",
                "SGF, psq, rec, sav, move text or a saved picture; - for standard input", true},
               call->input);
    flags.value({"--to", "FORMAT", "pos (a line of moves for each game), sgf or psq", true},
                [call](const std::string& typed) { call->format = read_format(typed); });
    flags.size(call->size,
               "The board's size for move text (15, or the next of 19, 20 and 26 that fits)");
    flags.rule(call->rule, "The rule of games that name none");
    flags.integer({"--game", "N", "Convert only this game, counted from 1"}, call->game,
                  std::size_t{1});
    flags.text({"-o,--output", "FILE", "Write here, not to standard output"}, call->output);
}

} // namespace cinque::cli
