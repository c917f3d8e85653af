// The command line of a program or of one of its commands. CLI11 does the parsing, behind this
// header so that it is compiled once.
#pragma once

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cinque/board.hpp>

#include <concepts>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace CLI {
class App;
}

namespace cinque {

// How a flag or argument is shown in --help. A name without dashes is a positional argument.
struct Flag {
    std::string name;  // "--size", "-o,--output" or "PLAYER"
    std::string value; // "N"; empty for a positional argument or a switch.
    std::string help;
    bool required = false;
};

// A handle: copies refer to the same command. Every target must outlive parse().
class Flags {
public:
    using Reader = std::function<void(const std::string&)>;

    Flags(const std::string& program, const std::string& summary, const std::string& example);

    // `run` is called by parse(), once the command's flags have been read.
    Flags command(const std::string& name, const std::string& summary, const std::string& example,
                  std::function<void()> run);

    // `read` throws an Error for a value that it cannot take.
    void value(const Flag& flag, Reader read);
    void list(const Flag& flag, std::vector<std::string>& target);
    void toggle(const Flag& flag, std::function<void()> set);
    void toggle(const Flag& flag, bool& target);

    // The targets below are plain values or std::optionals.
    template <class Target>
    void text(const Flag& flag, Target& target) {
        value(flag, [&target](const std::string& typed) { target = typed; });
    }

    // `Target` may be a duration too.
    template <class Target, std::integral Integer>
    void integer(const Flag& flag, Target& target, Integer minimum,
                 std::type_identity_t<Integer> maximum = std::numeric_limits<Integer>::max()) {
        value(flag, [&target, minimum, maximum](const std::string& typed) {
            const std::optional<Integer> number = parse_integer<Integer>(typed);
            if (!number || *number < minimum || *number > maximum) {
                throw UsageError(message("\"{0}\" is not a whole number from {1} to {2}.", typed,
                                         minimum, maximum));
            }
            target = Target(*number);
        });
    }

    template <class Target>
    void size(Target& target, const std::string& help = "The board's size (15)") {
        integer({"--size", "N", help}, target, min_board_size, max_board_size);
    }

    // The list of rules is added to `help`.
    template <class Target>
    void rule(Target& target, const std::string& help = "The rule (freestyle)") {
        value({"--rule", "RULE", help + ": " + list_rules()},
              [&target](const std::string& typed) { target = read_rule(typed); });
    }

    // Throws a UsageError for a wrong call. Returns false after printing the help or the version.
    bool parse(std::vector<std::string> arguments);

private:
    explicit Flags(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}
    static std::string list_rules();
    static Rule read_rule(const std::string& typed);

    std::shared_ptr<CLI::App> app_;
};

// Runs a program's work and returns its exit code: 0, or after printing the error, 2 for a
// UsageError and 1 for any other.
int run_program(const std::string& program, const std::function<void()>& work);

} // namespace cinque
