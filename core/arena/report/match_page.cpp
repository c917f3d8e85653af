#include "core/arena/report/match_page.hpp"

#include "core/arena/game_filter.hpp"
#include "core/arena/report/findings.hpp"
#include "core/arena/report/html.hpp"
#include "core/arena/report/svg_plots.hpp"
#include "core/arena/report/swap2_words.hpp"
#include "core/arena/report/tables.hpp"
#include "core/arena/report/thought_words.hpp"
#include "core/game/notation.hpp"
#include "core/text/version.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace cinque {
namespace embedded {
std::string_view match_page_script();
std::string_view match_page_style();
} // namespace embedded
namespace {

using html::element;
using html::text_element;
using nlohmann::json;

// The policy makes the browser hold the page to its promise of loading nothing.
constexpr const char* page_start = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
)";

std::string compact_json(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// resources/match_page/replay.js reads this.
json page_game_json(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule,
                    const Wording& wording) {
    const ScheduledGame scheduled = game.seats(schedule);
    const Stone won = winner(game.result);
    json entry{{"number", game.number},
               {"players", {scheduled.black, scheduled.white}},
               {"winner", won == Stone::none ? json() : json(scheduled.entrant_with(won))},
               {"result", render(describe_result(game.result, game.forfeit_kind()), wording)},
               {"forfeit", game.forfeit ? json(render(game.forfeit->reason, wording)) : json()},
               {"moves", format_points(game.moves)},
               {"opening", game.opening_length},
               {"thoughts", json::array()}};
    for (const Message& turn : describe_turns(game.swap2, terms, schedule.game(game.number))) {
        entry["swap2"].push_back(render(turn, wording));
    }
    for (const Thought& thought : game.thoughts) {
        entry["thoughts"].push_back(thought_text(thought, wording));
    }
    for (const Stone side : {Stone::black, Stone::white}) {
        json points = json::array();
        for (const Opinion& opinion : opinions_of(side, game.thoughts, game.opening_length)) {
            points.push_back(
                {opinion.move, std::lround(100 * opinion.for_black), opinion.is_scaled});
        }
        entry["opinions"].push_back(std::move(points));
    }
    return entry;
}

std::string table_html(const ResultTable& table, std::string_view id, const Wording& wording) {
    const auto kind = [&](std::size_t column) { return column == table.name_column ? "name" : ""; };
    std::string head;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        head +=
            text_element("th", {{"class", kind(column)}}, render(table.headings[column], wording));
    }
    std::string body;
    for (const std::vector<std::string>& row : table.rows) {
        std::string cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            cells += column == table.name_column
                         ? text_element("th", {{"class", "name"}}, row[column])
                         : text_element("td", {}, row[column]);
        }
        body += element("tr", {}, cells) + '\n';
    }
    return element(
        "div", {{"class", "scroll"}},
        element("table", {{"id", id}},
                element("thead", {}, element("tr", {}, head)) + element("tbody", {}, body)));
}

} // namespace

MatchPage::MatchPage(Wording wording) : wording_(std::move(wording)) {
    wording_.crosses_and_circles = false; // The page draws stones.
}

ResultCounter::Listener MatchPage::listener() {
    return [this](const PlayedGame& game, const MatchResults& results) { add(game, results); };
}

void MatchPage::add(const PlayedGame& game, const MatchResults& results) {
    if (!schedule_) {
        schedule_.emplace(results.terms);
    }
    const ScheduledGame scheduled = game.seats(*schedule_);
    if (results.pairings.size() == 1) {
        curve_.note(results.pairings.front().pairs);
    }
    if (games_.size() < most_games && game_bytes_ < most_game_bytes) {
        games_[game.number] =
            compact_json(page_game_json(game, results.terms, *schedule_, wording_));
        game_bytes_ += games_[game.number].size();
    }
    if (game.forfeit && forfeits_.size() < most_forfeits) {
        forfeits_[game.number] = {scheduled.entrant_with(opponent(winner(game.result))),
                                  game.forfeit->reason};
    }
}

std::string MatchPage::text(const Message& words) const {
    return render(words, wording_);
}

std::string MatchPage::section(const Message& heading, const std::string& inner) const {
    return inner.empty()
               ? ""
               : element("section", {}, text_element("h2", {}, text(heading)) + inner) + '\n';
}

std::string MatchPage::forfeits_html(const MatchResults& results) const {
    std::string inner;
    for (std::size_t player = 0; player < results.standings.size(); ++player) {
        const Standing& standing = results.standings[player];
        std::string items;
        std::int64_t unlisted = standing.forfeits();
        for (const auto& [number, forfeit] : forfeits_) {
            if (forfeit.loser == player) {
                const std::string line = text(message("Game {0}: {1}", number, forfeit.reason));
                const std::string link = "#game-" + std::to_string(number);
                items += games_.contains(number)
                             ? element("li", {}, text_element("a", {{"href", link}}, line))
                             : text_element("li", {}, line);
                --unlisted;
            }
        }
        if (unlisted > 0) {
            items += text_element("li", {}, text(message("Not listed: {0}", unlisted)));
        }
        std::string summary;
        for (const Message& finding : forfeit_findings(standing)) {
            summary += text(finding) + ' ';
        }
        if (!summary.empty()) {
            inner += element("details", {},
                             text_element("summary", {}, summary) + element("ul", {}, items));
        }
    }
    return inner;
}

std::string MatchPage::games_html(const MatchResults& results) const {
    if (games_.empty()) {
        return {};
    }
    const auto list = [this](const char* id, const Message& label, const std::string& options) {
        return element("select", {{"id", id}, {"aria-label", text(label)}}, options);
    };
    const auto option = [this](const Message& label) {
        return text_element("option", {}, text(label));
    };
    std::string names;
    for (const std::size_t player : ranking_of(results)) {
        names += text_element("option", {{"value", std::to_string(player)}},
                              results.standings[player].name);
    }
    std::string kinds;
    for (const Message& kind : game_kind_names()) {
        kinds += option(kind);
    }
    const std::string filters =
        list("player", message("Player"), option(message("All players")) + names) +
        list("opponent", message("Opponent"), option(message("All opponents")) + names) +
        list("kind", message("Result"), kinds);
    std::string steps;
    for (const auto& [sign, label] :
         {std::pair{"«", message("First move")}, std::pair{"‹", message("Previous move")},
          std::pair{"›", message("Next move")}, std::pair{"»", message("Last move")}}) {
        steps +=
            text_element("button", {{"aria-label", text(label)}, {"title", text(label)}}, sign);
    }
    const std::string chooser =
        element("div", {{"id", "filters"}}, filters) +
        element("select", {{"id", "list"}, {"size", 12}, {"aria-label", text(message("Games"))}}) +
        element("h3", {{"id", "caption"}}) + element("p", {{"id", "swap2"}}) +
        element("div", {{"id", "cards"}, {"aria-live", "polite"}}) +
        element("svg", {{"id", "opinions"},
                        {"class", "plot"},
                        {"viewBox", "0 0 400 90"},
                        {"role", "img"},
                        {"aria-label", text(message("The players' opinions"))}});
    const std::string board =
        element("svg", {{"id", "board"}, {"role", "img"}, {"aria-label", text(message("Board"))}}) +
        element("div", {{"id", "steps"}}, steps + element("output", {{"id", "move"}}));
    std::string inner =
        element("div", {{"id", "replay"}}, element("div", {}, board) + element("div", {}, chooser));
    if (std::ssize(games_) < results.games()) {
        inner += text_element(
            "p", {},
            text(message("This page has {0} of the {1} games.", games_.size(), results.games())));
    }
    return inner;
}

std::string MatchPage::data_json(const MatchResults& results) const {
    const json head{{"size", results.terms.plan.size},
                    {"names", results.terms.names()},
                    {"sides", json::array({text(message("{0}", Stone::black)),
                                           text(message("{0}", Stone::white))})},
                    {"ranking", ranking_of(results)}};
    std::string games;
    for (const auto& [number, game] : games_) {
        games.append(games.empty() ? "" : ",\n").append(game);
    }
    return "{\"match\":" + compact_json(head) + ",\"games\":[\n" + games + "]}";
}

std::string MatchPage::html(const MatchResults& results) const {
    using enum Column;
    const bool is_duel = results.standings.size() == 2;
    const std::string title = text(title_of(results.terms));
    std::string standings = table_html(
        standings_table(results, {rank, name, elo, score, tally, as_black, as_white, forfeits,
                                  mean_move, longest_move, late_moves, peak_memory}),
        "standings", wording_);
    for (const Message& finding : findings(results)) {
        standings += text_element("p", {}, text(finding));
    }
    for (const Message& warning : warnings(results)) {
        standings += text_element("p", {{"class", "warning"}}, text(warning));
    }
    std::string left_out;
    for (const LeftOut& entry : results.terms.left_out) {
        left_out += text_element("p", {}, text(entry.reason));
    }
    const std::string body =
        text_element("h1", {}, title) +
        text_element("p", {{"class", "terms"}},
                     text(describe_progress(results)) + ", " +
                         text(describe_limits(results.terms.plan.limits))) +
        section(message("Standings"), standings) +
        section(is_duel ? message("Elo Difference") : message("Ratings"),
                is_duel ? elo_curve_plot(results, curve_.points(), wording_)
                        : ratings_plot(results, wording_)) +
        section(message("Cross Table"),
                is_duel ? "" : table_html(cross_table(results), "cross", wording_)) +
        section(message("Games"), games_html(results)) +
        section(message("Forfeits"), forfeits_html(results)) +
        section(message("Left Out"), left_out) +
        text_element("footer", {}, "Cinque " + program_version());
    return page_start + text_element("title", {}, title) + '\n' +
           element("style", {}, embedded::match_page_style()) + '\n' + element("main", {}, body) +
           '\n' +
           element("script", {{"id", "data"}, {"type", "application/json"}},
                   html::script_data(data_json(results))) +
           element("script", {}, embedded::match_page_script()) + '\n';
}

} // namespace cinque
