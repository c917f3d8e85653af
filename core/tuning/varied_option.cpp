#include "core/tuning/varied_option.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// Every whole number up to this is a double too.
constexpr std::int64_t largest_varied_value = std::int64_t{1} << 50U;

VariedOption declared_option(const std::string& id, const PlayerChoice& player) {
    std::vector<std::string> integers;
    for (const OptionInfo& option : player.info.options) {
        if (option.type != OptionType::integer) {
            continue;
        }
        if (option.id == id) {
            return {id, option.minimum, option.maximum,
                    parse_integer<std::int64_t>(value_of(option, player.options)).value_or(0)};
        }
        integers.push_back(option.id);
    }
    throw UsageError(integers.empty()
                         ? message("{0} has no integer options to tune.", player.info.name)
                         : message("{0} has no integer option \"{1}\". It has: {2}.",
                                   player.info.name, id, join(integers, ", ")));
}

VariedOption engine_key(const std::string& id, const PlayerChoice& engine, bool has_range) {
    const auto given = engine.options.find(id);
    const std::optional<std::int64_t> start =
        given == engine.options.end() ? std::nullopt : parse_integer<std::int64_t>(given->second);
    if (!start || !has_range) {
        throw UsageError(message("An engine declares no options. Give {0} a value after the "
                                 "engine, as in \"ENGINE,{0}=50\", and a range, as in --vary "
                                 "{0}=0..100.",
                                 id));
    }
    return {id, -largest_varied_value, largest_varied_value, *start};
}

void narrow(VariedOption& option, std::string_view range) {
    const std::size_t dots = range.find("..");
    const auto minimum = parse_integer<std::int64_t>(trim(range.substr(0, dots)));
    const auto maximum = dots == std::string_view::npos
                             ? std::nullopt
                             : parse_integer<std::int64_t>(trim(range.substr(dots + 2)));
    if (!minimum || !maximum || *minimum >= *maximum) {
        throw UsageError(message("\"{0}\" is not a range, such as 10..90.", range));
    }
    if (*minimum < option.minimum || *maximum > option.maximum) {
        throw UsageError(message("The range of {0} must lie within {1}..{2}.", option.id,
                                 option.minimum, option.maximum));
    }
    if (option.start < *minimum || option.start > *maximum) {
        throw UsageError(message("{0} starts at {1}, outside {2}. Give it another value after the "
                                 "player's name.",
                                 option.id, option.start, range));
    }
    option.minimum = *minimum;
    option.maximum = *maximum;
}

} // namespace

std::vector<VariedOption> parse_varied_options(std::string_view typed, const PlayerChoice& player) {
    std::vector<VariedOption> options;
    for (const std::string_view item : split(typed, ',')) {
        const std::size_t equals = item.find('=');
        const bool has_range = equals != std::string_view::npos;
        const std::string id(trim(item.substr(0, equals)));
        if (std::ranges::count(options, id, &VariedOption::id) > 0) {
            throw UsageError(message("The option {0} is named twice.", id));
        }
        VariedOption option = player.origin == Origin::engine ? engine_key(id, player, has_range)
                                                              : declared_option(id, player);
        if (has_range) {
            narrow(option, trim(item.substr(equals + 1)));
        }
        if (option.minimum == option.maximum) {
            throw UsageError(message("The option {0} has only one value.", id));
        }
        if (option.minimum < -largest_varied_value || option.maximum > largest_varied_value) {
            throw UsageError(message("{0} needs a narrower range, as in --vary {0}=0..100.", id));
        }
        options.push_back(std::move(option));
    }
    return options;
}

} // namespace cinque
