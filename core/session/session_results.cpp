// What a session does after each event at its table: it follows the game's state, counts results,
// and stores the game.
#include "core/game/notation.hpp"
#include "core/players/perfect.hpp"
#include "core/records/movers.hpp"
#include "core/session/session.hpp"
#include "core/text/error.hpp"

#include <fmt/chrono.h>

#include <ctime>
#include <utility>

namespace cinque {
namespace {

constexpr int moves_between_games = 4; // How long a result stays up, at the computers' pace.
constexpr Milliseconds min_time_between_games{300};

// Marks the end of a line whose result stands in the score, though play went on elsewhere.
constexpr std::string_view counted_id = "CQC";

std::string today() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%F}", *std::localtime(&now));
}

Score points_for(Result result, Stone first) {
    if (result == Result::draw) {
        return {.draws = 1};
    }
    return winner(result) == first ? Score{.first_wins = 1} : Score{.second_wins = 1};
}

HistoryEntry entry_for(const CurrentGame& game, bool is_put_aside) {
    HistoryEntry entry =
        new_history_entry(game.id, game.tree.record(), game.own_side, is_put_aside);
    entry.file = game.origin == GameOrigin::played ? std::nullopt : game.file;
    return entry;
}

// Returns the entry's id.
std::string add_to_history(SaveQueue& saves, const History& history, const CurrentGame& game,
                           bool is_put_aside) {
    const HistoryEntry entry = entry_for(game, is_put_aside);
    saves.add(games_subject, [history, entry] {
        history.add(entry);
        return SaveQueue::Then();
    });
    return entry.id;
}

} // namespace

void Session::on(TableEvent event) {
    follow_edits();
    if (event == TableEvent::undone) {
        take_result_back();
    } else if (tree().last_node() != counted_node_) {
        let_result_stand();
    }
    if (event == TableEvent::moved) {
        note_move();
    }
    if (table_.place().swap2) {
        record_names(table_.seats()); // The main line may now give them other colours.
    }
    // Playing on from an earlier move is Undo by another name.
    const bool has_gone_back = event == TableEvent::moved && table_.game().can_undo() &&
                               tree().record().next_sibling(table_.place().node);
    game_.is_aided =
        game_.is_aided || event == TableEvent::undone || has_gone_back || table_.hint();
    if (is_result_to_count(event)) {
        count_result();
    }

    next_game_.cancel();
    if (is_played() && tree().is_over() && table_.seats().mode() == Mode::computers &&
        !table_.is_paused()) {
        const Milliseconds pace(settings().setup.pace_ms);
        next_game_.start(min_time_between_games + pace * moves_between_games,
                         [this] { new_game(); });
    }
    autosave();
    changed_.emit();
}

void Session::note_move() {
    const Seats& seats = table_.seats();
    const Place& before = table_.places().last(2).front();
    const bool by_person = seats.of(seats.starting_side(before.starting_side)).is_human();
    if (game_.state == GameState::not_begun && (by_person || seats.mode() == Mode::computers)) {
        game_.tree.edit([](Record& record) { record.header.date = today(); });
        game_.state = by_person ? GameState::unsaved : GameState::disposable;
    } else if (game_.state == GameState::disposable && is_played() && by_person) {
        game_.state = GameState::unsaved;
    }
}

bool Session::is_result_to_count(TableEvent event) const {
    const Record& record = tree().record();
    if (!is_played() || !tree().is_over() || game_.state == GameState::counted ||
        event == TableEvent::started || event == TableEvent::changed ||
        record.property(tree().node(), counted_id)) {
        return false;
    }
    if (event == TableEvent::moved || event == TableEvent::ended) {
        return true;
    }
    // Redo must not finish the game for a newcomer to either side.
    const auto is_by_its_seat = [&](std::size_t cursor) {
        const NodeId node = tree().line().nodes[cursor];
        return player_of(record, node) ==
               recorded_name(table_.seats().of(record.move(node)->stone));
    };
    const std::size_t end = table_.game().cursor();
    return end >= 2 && is_by_its_seat(end) && is_by_its_seat(end - 1);
}

void Session::count_result() {
    const Seats& seats = table_.seats();
    const Score points = points_for(tree().outcome().result, first_side(seats));
    // Perfect loses only where it plays as Master, so it never gets a tick.
    const bool is_unaided = seats.mode() == Mode::against_computer && !game_.is_aided &&
                            !is_perfect(spec_of(seats.of(opponent(seats.human_side()))));
    game_.tree.make_main_line();
    record_names(seats);
    game_.counted = {{rivals_at(seats), points, is_unaided ? points.first_wins : 0,
                      game_.id + format_points(table_.game().played())}};
    scores_.add(game_.counted.change);
    if (seats.mode() != Mode::computers || game_.state == GameState::unsaved) {
        game_.counted.history_id =
            add_to_history(saves_, history_, game_, seats.mode() == Mode::computers);
    }
    game_.state = GameState::counted;
    counted_node_ = tree().last_node();
}

void Session::take_result_back() {
    if (game_.state != GameState::counted) {
        return;
    }
    const CountedResult result = std::exchange(game_.counted, {});
    game_.state = result.history_id.empty() ? GameState::disposable : GameState::unsaved;
    // The autosave must hold the game before the history lets go of it.
    autosave();
    saves_.add(games_subject, [slot = autosave_, saved = autosaved_] {
        slot->save(saved);
        return SaveQueue::Then();
    });
    scores_.add(-result.change);
    if (!result.history_id.empty()) {
        saves_.add(games_subject,
                   [this, history = history_, id = result.history_id]() -> SaveQueue::Then {
                       try {
                           history.remove(id);
                           return {};
                       } catch (const Error& error) {
                           // An entry too many must not hold back the games that follow.
                           return [this, reason = error.reason()] { needs_.show_notice(reason); };
                       }
                   });
    }
}

// Looking back leaves a result standing, and playing on from there is another game.
void Session::let_result_stand() {
    if (game_.state == GameState::counted) {
        game_.tree.edit(
            [this](Record& record) { record.set_property(counted_node_, counted_id, ""); });
        game_.state = GameState::disposable;
        game_.counted = {};
        end_seriousness();
    }
}

void Session::keep_if_unsaved(const CurrentGame& game) {
    if (game.state == GameState::unsaved) {
        add_to_history(saves_, history_, game, true);
    }
}

void Session::keep_games_of_closed_windows() {
    if (!autosave_->has_other_slots()) {
        return;
    }
    saves_.add("closed windows", [this, autosave = autosave_, history = history_] {
        std::vector<Message> notices;
        autosave->clear_other_slots(notices, [&](const SavedGame& saved) {
            if (const CurrentGame game = current_game_of(saved); game.state == GameState::unsaved) {
                history.add(entry_for(game, true));
                notices.push_back(message("The game of another window is now in the history."));
            }
        });
        return [this, notices] {
            for (const Message& notice : notices) {
                needs_.show_notice(notice);
            }
        };
    });
}

void Session::autosave() {
    const Seats seats = table_.seats().at_start();
    SavedGame saved{autosaved_.record, tree().last_node(), table_.game().cursor(),
                    to_fields(game_, {spec_of(seats.black), spec_of(seats.white), table_.seed(),
                                      table_.is_paused(), table_.turn_so_far()})};
    // A step through a large tree must not copy it.
    if (!saved.record || autosaved_revision_ != tree().revision()) {
        saved.record = std::make_shared<const Record>(tree().record());
        autosaved_revision_ = tree().revision();
    }
    if (saved != autosaved_) {
        autosaved_ = saved;
        saves_.add_snapshot(games_subject, [slot = autosave_, saved = std::move(saved)] {
            slot->save(saved);
            return SaveQueue::Then();
        });
    }
}

} // namespace cinque
