#include "core/judge/judge.hpp"

#include "core/judge/best_lines.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <string>
#include <unordered_map>
#include <utility>

namespace cinque {
namespace {

// The same for every order of the same stones.
std::string position_key(const Position& position) {
    std::vector<Move> stones = position.stones();
    std::ranges::sort(stones, {}, &Move::point);
    std::string key{static_cast<char>(position.size()), static_cast<char>(position.rule()),
                    static_cast<char>(position.to_move())};
    for (const auto& [point, stone] : stones) {
        key += static_cast<char>(point.x);
        key += static_cast<char>(point.y + (stone == Stone::black ? max_board_size : 0));
    }
    return key;
}

Position position_after(Position position, Point move) {
    position.play(move);
    return position;
}

// The mover's five, or else the block of the opponent's.
std::optional<Point> forced_move(const Position& position) {
    const Board& board = position.board();
    const std::vector<Point> free = board.free_points();
    for (const Stone stone : {position.to_move(), opponent(position.to_move())}) {
        const auto five =
            std::ranges::find_if(free, [&](Point point) { return board.wins(point, stone); });
        if (five != free.end()) {
            return *five;
        }
    }
    return std::nullopt;
}

// Plays forced moves until there is a choice or the game is over. Returns how many.
int play_forced_moves(Position& position) {
    int count = 0;
    while (!final_evaluation(position)) {
        const std::optional<Point> move = forced_move(position);
        if (!move) {
            break;
        }
        position.play(*move);
        ++count;
    }
    return count;
}

// The value, to the opponent, of the position after a proven move that is no five.
Value value_after_proof(Value move) {
    return move.is_win() ? Value::loss_in(move.proven - 1) : Value::win_in(-move.proven);
}

} // namespace

// Lends each search a player of its own.
class Judge::Players {
public:
    explicit Players(std::function<std::unique_ptr<Player>()> make) : make_(std::move(make)) {}

    // Adds the nodes that it takes to `spent`.
    SearchResult search(const Question& question, const StopSignal* stop,
                        std::atomic<std::int64_t>& spent) {
        const auto& [position, effort] = question;
        std::unique_ptr<Player> player = borrow();
        player->new_game(); // So that the answer does not depend on earlier questions.
        BestLines lines(position, effort.lines);
        std::int64_t nodes = 0;
        const Watch watch{stop, [&](const Report& report) {
                              lines.take(report);
                              nodes = report.nodes;
                          }};
        const Reply reply =
            ask(*player, {position, {.nodes = effort.nodes, .lines = effort.lines}}, watch);
        nodes_searched += nodes;
        spent += nodes;
        SearchResult result{effort, lines.candidates()};
        if (watch.is_stopped()) {
            result.effort.nodes = std::min(nodes, effort.nodes);
        } else if (const Fault* fault = reply.fault()) {
            throw Error(fault->reason);
        } else if (result.moves.empty()) {
            throw Error(
                message("{0} does not say what it thinks of a position, so it cannot judge.",
                        player->info().name));
        }
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(player));
        return result;
    }

    std::atomic<std::int64_t> nodes_searched = 0;

private:
    std::unique_ptr<Player> borrow() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return make_();
        }
        std::unique_ptr<Player> player = std::move(idle_.back());
        idle_.pop_back();
        return player;
    }

    std::function<std::unique_ptr<Player>()> make_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Player>> idle_;
};

// Knowledge by position. When it is full, it forgets the half that has not changed for longest.
class Judge::Memory {
public:
    [[nodiscard]] Knowledge recall(const Position& position) const {
        const std::string key = position_key(position);
        const std::scoped_lock lock(mutex_);
        for (const auto* half : {&recent_, &older_}) {
            if (const auto found = half->find(key); found != half->end()) {
                return found->second;
            }
        }
        return {};
    }

    void change(const Position& position, const std::function<void(Knowledge&)>& change) {
        constexpr std::size_t positions_per_half = 20'000;
        const std::string key = position_key(position);
        const std::scoped_lock lock(mutex_);
        if (recent_.size() >= positions_per_half) {
            older_ = std::exchange(recent_, {});
        }
        recent_.insert(older_.extract(key));
        change(recent_[key]);
    }

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::string, Knowledge> recent_;
    std::unordered_map<std::string, Knowledge> older_;
};

Judge::Judge()
    : Judge([] {
          return make_player(Catalogue::shipped().resolve(std::string(judges_player_id) +
                                                          ",strength=8,threads=1"));
      }) {}

Judge::Judge(std::function<std::unique_ptr<Player>()> make_player)
    : players_(std::make_unique<Players>(std::move(make_player))),
      memory_(std::make_unique<Memory>()) {}

Judge::~Judge() = default;

Evaluation Judge::evaluate(const Position& position, const SearchEffort& effort,
                           const StopSignal* stop) {
    const Question question{position, effort};
    evaluate_all({&question, 1}, 1, stop);
    return known(position).value_or(Evaluation{.side = position.to_move()});
}

Candidate Judge::evaluate_move(const Position& position, Point move, const SearchEffort& effort,
                               const StopSignal* stop) {
    const Position after = position_after(position, move);
    connect(position, move);
    const Evaluation evaluation = evaluate(after, effort, stop);
    connect(position, move);
    return candidate_leading_to(move, evaluation);
}

std::int64_t Judge::evaluate_all(std::span<const Question> questions, int threads,
                                 const StopSignal* stop) {
    // What to search is settled first and the results are stored last, so timing changes nothing.
    std::vector<Question> searches;
    std::vector<std::pair<Position, int>> forced_lines;
    for (Question question : questions) {
        if (const int count = play_forced_moves(question.position); count > 0) {
            forced_lines.emplace_back(question.position, count);
        }
        const auto is_same = [&question](const Question& other) {
            return other.effort == question.effort && other.position == question.position;
        };
        if (!final_evaluation(question.position) && std::ranges::none_of(searches, is_same) &&
            !memory_->recall(question.position).covers(question.effort)) {
            searches.push_back(std::move(question));
        }
    }

    std::vector<SearchResult> results(searches.size());
    std::atomic<std::size_t> taken = 0;
    std::atomic<std::int64_t> spent = 0;
    const auto work = [&] {
        for (std::size_t index = taken++; index < searches.size(); index = taken++) {
            if (stop == nullptr || !stop->is_stopped()) {
                results[index] = players_->search(searches[index], stop, spent);
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min<std::ptrdiff_t>(threads, std::ssize(searches))) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }

    for (std::size_t index = 0; index < searches.size(); ++index) {
        add_search(searches[index].position, results[index]);
    }
    for (auto& [position, count] : forced_lines) {
        for (std::optional<Evaluation> after = known(position); after && count > 0; --count) {
            const Candidate move = candidate_leading_to(position.stones().back().point, *after);
            position.take_back();
            memory_->change(position,
                            [&](Knowledge& before) { before.add_forced_move(move, after->nodes); });
            after = known(position);
        }
    }
    return spent;
}

WinningLine Judge::winning_line(const Position& position, std::int64_t nodes,
                                const StopSignal* stop) {
    WinningLine line;
    Position reached = position;
    const auto look = [&] {
        // Half, so that one hard search leaves some for the rest of the line.
        const Question question{reached, {(nodes - line.nodes) / 2}};
        if (question.effort.nodes > 0) {
            line.nodes += evaluate_all({&question, 1}, 1, stop);
        }
        return known(reached).value_or(Evaluation());
    };
    for (Evaluation now = look(); now.value.proven != 0 && now.best() != nullptr;) {
        const Candidate best = *now.best();
        if (best.value.proven == 0 || best.value.is_win() != now.value.is_win()) {
            break;
        }
        connect(reached, best.move());
        reached.play(best.move());
        line.moves.push_back(best.move());
        // The defender's move needs no search if the proof names one.
        const std::optional<Evaluation> next = known(reached);
        const bool has_defence = next && next->value.is_loss() && next->best() != nullptr;
        now = has_defence ? *next : look();
    }
    return line;
}

std::optional<Evaluation> Judge::known(const Position& position) const {
    std::optional<Evaluation> result = final_evaluation(position);
    return result ? result : memory_->recall(position).evaluation(position.to_move());
}

std::int64_t Judge::nodes_searched() const {
    return players_->nodes_searched;
}

void Judge::connect(const Position& position, Point move) {
    const Position next = position_after(position, move);
    if (const std::optional<Evaluation> after = known(next)) {
        memory_->change(position, [&](Knowledge& before) {
            before.add_move(candidate_leading_to(move, *after), after->nodes);
        });
        if (after->is_over) {
            return;
        }
    }
    const std::optional<Evaluation> before = known(position);
    const Candidate* played = before ? before->find(move) : nullptr;
    if (played != nullptr && played->value.proven != 0 && played->value.proven != 1) {
        const Value value = value_after_proof(played->value);
        memory_->change(next, [&](Knowledge& after) {
            after.add_proof(value);
            if (played->line.size() > 1) {
                after.add_move({value, {played->line.begin() + 1, played->line.end()}}, 0);
            }
        });
    } else if (before && before->value.is_loss()) {
        memory_->change(
            next, [&](Knowledge& after) { after.add_proof(value_after_proof(before->value)); });
    }
}

void Judge::add_search(const Position& position, const SearchResult& search) {
    memory_->change(position, [&search](Knowledge& known) { known.add_search(search); });
}

void Judge::restore(const Position& position, const Evaluation& evaluation) {
    memory_->change(position, [&evaluation](Knowledge& known) { known.restore(evaluation); });
}

} // namespace cinque
