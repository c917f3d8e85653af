#include "app/cli/commands.hpp"
#include "app/cli/records/game_input.hpp"
#include "core/records/game_file.hpp"
#include "core/system/input.hpp"
#include "core/text/strings.hpp"

#include <iostream>
#include <memory>
#include <new>
#include <set>

namespace cinque::cli {
namespace {

struct ConvertCall {
    std::string input;
    Format format = Format::sgf;
    std::optional<int> size;
    std::optional<Rule> rule;
    const Charset* charset = nullptr;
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

class Conversion {
public:
    explicit Conversion(const ConvertCall& call) : call_(call), input_(to_path(call.input)) {}

    void run() {
        bytes_ = read_input(input_, max_record_bytes);
        if (format_of_content(bytes_) == Format::sgf) {
            sgf_ = plain_text(bytes_, sgf_storage_);
        }
        try {
            read_each_game(bytes_,
                           {.size = call_.size.value_or(default_board_size),
                            .size_may_grow = !call_.size,
                            .charset = call_.charset},
                           [this](FoundGame&& game) { take(game); });
        } catch (const Error& error) {
            throw Error(in_source(error.reason()));
        }
        take_text_before(sgf_.size());
        check_choice_of_games();
        std::cerr << notes_;
        if (converted_ > 0) {
            deliver();
        }
        report_failures();
    }

private:
    [[nodiscard]] Message in_source(const Message& text) const {
        return message("{0}: {1}", input_name(input_), text);
    }

    void take(FoundGame& game) {
        ++found_;
        take_text_before(game.extent.begin);
        taken_ = game.extent.end;
        const bool is_chosen = !call_.game || call_.game == found_;
        // Skipped moves may be the very game that was meant.
        if (is_chosen || game.moves_in_doubt) {
            note(notes_on(game));
        }
        if (!is_chosen) {
            return;
        }
        reason_to_keep_ = reason_to_keep_ ? reason_to_keep_ : reason_to_keep(game);
        if (!game.record) {
            failures_.push_back(std::move(game.error));
            return;
        }
        Header& header = game.record->header;
        if (call_.rule && header.rule_assumed) {
            header.choose_rule(*call_.rule);
        }
        if (call_.size && call_.size != header.size) {
            note({message("The file has its own size ({0}×{0}), so --size is not used.",
                          header.size)});
        }
        try {
            text_ += write_game(*game.record, call_.format);
            ++converted_;
            note(losses(*game.record, call_.format));
        } catch (const Error& error) {
            failures_.push_back(at_line(game.line, error.reason()));
        }
    }

    [[nodiscard]] bool is_in_place() const {
        return call_.output && call_.output != "-" &&
               would_overwrite(input_, to_path(*call_.output));
    }

    // What stands between SGF games stays in a file that is converted in place, and is SGF again.
    void take_text_before(std::size_t end) {
        const std::string_view text = sgf_.empty() ? sgf_ : trim(sgf_.substr(taken_, end - taken_));
        if (text.empty()) {
            return;
        }
        if (call_.format == Format::sgf && is_in_place()) {
            text_.append(text).append(1, '\n');
        } else {
            note({message("Text outside the games is dropped.")});
        }
    }

    // Each is told once, however many games it is true of.
    void note(const std::vector<Message>& notes) {
        for (const Message& text : notes) {
            const std::string line = render(message("Note: {0}", text));
            if (told_.insert(line).second) {
                notes_ += line + '\n';
            }
        }
    }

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
        if (is_in_place() && converted_ < found_) {
            print_failures();
            throw Error(in_source(
                message("Not all of its games were converted, so it is not overwritten.")));
        }
        if (is_in_place() && reason_to_keep_) {
            throw Error(message("{0} is not overwritten. {1} Save under another name.",
                                *call_.output, *reason_to_keep_));
        }
        write_file(to_path(*call_.output), text_);
    }

    void print_failures() const {
        for (const Message& failure : failures_) {
            std::cerr << render(in_source(failure)) << '\n';
        }
    }

    void report_failures() const {
        if (failures_.empty()) {
            return;
        }
        if (converted_ + failures_.size() == 1) {
            throw Error(in_source(failures_.front()));
        }
        print_failures();
        throw Error(plural_message("{0} game of {1} was not converted.",
                                   "{0} games of {1} were not converted.", failures_.size(),
                                   found_));
    }

    const ConvertCall& call_;
    Path input_;
    std::string bytes_;
    std::string sgf_storage_;
    std::string_view sgf_;  // The input's text, if that is SGF.
    std::size_t taken_ = 0; // Where its last game so far ends.
    std::string text_;
    std::size_t found_ = 0;
    std::size_t converted_ = 0;
    std::set<std::string> told_;
    std::string notes_;
    std::optional<Message> reason_to_keep_;
    std::vector<Message> failures_;
};

void run_convert(const ConvertCall& call) {
    try {
        Conversion(call).run();
    } catch (const std::bad_alloc&) {
        throw Error(out_of_memory(to_path(call.input)));
    }
}

} // namespace

void add_records_commands(Flags& program) {
    const auto call = std::make_shared<ConvertCall>();
    Flags flags = program.command("convert", "Write games in another format",
                                  "cinque-cli convert game.psq --to sgf -o game.sgf",
                                  [call] { run_convert(*call); });
    flags.text(
        {"FILE", "",
         "SGF, psq, rec, sav, RenLib, PlayOK, move text or a saved picture; - for standard input",
         true},
        call->input);
    flags.value({"--to", "FORMAT", "pos (a line of moves for each game), sgf or psq", true},
                [call](const std::string& typed) { call->format = read_format(typed); });
    flags.size(call->size,
               "The board's size for move text (15, or the next of 19, 20 and 26 that fits)");
    flags.rule(call->rule, "The rule of games that name none");
    add_charset_flag(flags, call->charset);
    flags.integer({"--game", "N", "Convert only this game, counted from 1"}, call->game,
                  std::size_t{1});
    flags.text({"-o,--output", "FILE", "Write here, not to standard output"}, call->output);
}

} // namespace cinque::cli
