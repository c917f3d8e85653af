#include "plugins/master/train/pass.hpp"

#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/train/unit_math.hpp"

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

// The engine's ratings wrap around at 16, so those beyond this are pushed back.
constexpr float largest_free_rating = 9;
constexpr float push_on_rating = 0.002F;

constexpr float no_ceiling = 1e30F;

template <std::size_t Inputs>
Units outputs_of(const Layer<Inputs>& layer, const std::array<float, Inputs>& inputs) {
    Units outputs = layer.bias;
    for (std::size_t index = 0; index < Inputs; ++index) {
        add_to(outputs, layer.weights[index], inputs[index]);
    }
    return outputs;
}

// Adds to the layer's gradient, and to the slopes of its inputs.
template <std::size_t Inputs>
void propagate(const Layer<Inputs>& layer, const std::array<float, Inputs>& inputs,
               const Units& slopes, Layer<Inputs>& gradient,
               std::array<float, Inputs>& input_slopes) {
    add_to(gradient.bias, slopes);
    for (std::size_t index = 0; index < Inputs; ++index) {
        add_to(gradient.weights[index], slopes, inputs[index]);
        input_slopes[index] += dot(layer.weights[index], slopes);
    }
}

double cross_entropy(double truth, double belief) {
    constexpr double tiny = 1e-9;
    return -truth * std::log(belief + tiny) - (1 - truth) * std::log(1 - belief + tiny);
}

} // namespace

float Pass::forward(const Model& model, const Sample& sample, Loss& loss) {
    const PatternBoard& board = board_of(sample);
    head_ = head_for(board);
    find_sites(board);
    pool_sites(model);
    first_ = outputs_of(model.heads[head_].first, features_);
    add_to(first_, segments_.forward(model, head_, board));
    first_ = clipped(first_, no_ceiling);
    second_ = clipped(outputs_of(model.heads[head_].second, first_), no_ceiling);

    const float log_odds = dot(second_, model.heads[head_].value);
    const float belief = 1 / (1 + std::exp(-log_odds));
    const float truth = sample.win_probability;
    value_slope_ = belief - truth;
    loss.value += cross_entropy(truth, belief) - cross_entropy(truth, truth);
    ++loss.samples;

    rating_slopes_.fill(0);
    if (sample.best != no_cell) {
        rate_moves(model, sample.best, loss);
    }
    return log_odds;
}

void Pass::backward(const Model& model, Model& gradient) const {
    Units first_slopes{};
    for (const Side view : both_sides) {
        Units worth_slopes{};
        for (const Site& site : sites_) {
            add_to(worth_slopes, site.channels[view], rating_slopes_[site.cell]);
        }
        propagate(model.heads[head_].policy[view], first_, worth_slopes,
                  gradient.heads[head_].policy[view], first_slopes);
    }
    add_to(gradient.heads[head_].value, second_, value_slope_);
    Units second_slopes{};
    add_to(second_slopes, model.heads[head_].value, value_slope_);
    propagate(model.heads[head_].second, first_, through_clip(second_slopes, second_, no_ceiling),
              gradient.heads[head_].second, first_slopes);
    first_slopes = through_clip(first_slopes, first_, no_ceiling);
    segments_.backward(model, head_, first_slopes, rating_slopes_, gradient);
    std::array<float, feature_count> feature_slopes{};
    propagate(model.heads[head_].first, features_, first_slopes, gradient.heads[head_].first,
              feature_slopes);

    for (const Side view : both_sides) {
        Units pool_slopes;
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            pool_slopes[channel] = feature_slopes[view * channel_count + channel] * pool_factor;
        }
        Units bias_slopes{};
        add_to(bias_slopes, through_clip(pool_slopes, model.bias, 1),
               -static_cast<float>(sites_.size()));
        for (const Site& site : sites_) {
            const auto slope = [of_rating = rating_slopes_[site.cell]](
                                   UnitVector of_pool, UnitVector worth, UnitVector channel) {
                return slope_through_clip(of_pool + of_rating * worth, channel, 1);
            };
            Units slopes;
            assign(slopes, slope, pool_slopes, worths_[view], site.channels[view]);
            add_to(bias_slopes, slopes);
            for (const LineIndex line : site.lines[view]) {
                add_to(gradient.rows[line], slopes);
            }
        }
        add_to(gradient.bias, bias_slopes);
    }
}

const PatternBoard& Pass::board_of(const Sample& sample) {
    const std::pair game(int{sample.size}, sample.rule);
    if (!boards_.contains(game)) {
        boards_.try_emplace(game, Position(sample.size, sample.rule));
    }
    PatternBoard& board = boards_.at(game);
    while (!board.stones().empty()) {
        board.take_back();
    }
    for (const Cell cell : std::span(*sample.game).first(sample.stone_count)) {
        board.play(cell);
    }
    return board;
}

void Pass::find_sites(const PatternBoard& board) {
    LineCodes lines = empty_lines_.try_emplace(board.size(), board.size()).first->second;
    CellSet moves;
    for (const Cell cell : sensible_moves(board)) {
        moves.toggle(cell);
    }
    CellSet cells = moves;
    std::array<std::uint32_t, max_board_size> reached{};
    for (const Placement stone : board.stones()) {
        lines.place(stone.cell, stone.side, [&reached](Cell centre, LineCode, LineCode) {
            reached[centre / row_stride] |= 1U << (centre % row_stride);
        });
    }
    for (int y = 0; y < board.size(); ++y) {
        cells.set_row(y, cells.row(y) | reached[static_cast<std::size_t>(y)]);
    }

    const Side mover = board.mover();
    const LineIndexes& indexes = line_indexes();
    sites_.clear();
    cells.for_each([&](Cell cell) {
        Site& site = sites_.emplace_back(cell, moves.contains(cell));
        for (const Direction direction : all_directions) {
            for (const Side view : both_sides) {
                site.lines[view][direction] = indexes[lines.of(cell, direction)][view ^ mover];
            }
        }
    });
}

// Like the engine, it counts from the empty board.
void Pass::pool_sites(const Model& model) {
    for (const Side view : both_sides) {
        Units pool{};
        add_to(pool, clipped(model.bias, 1), -static_cast<float>(sites_.size()));
        for (Site& site : sites_) {
            const auto [a, b, c, d] = site.lines[view];
            assign(
                site.channels[view], [](auto... parts) { return clip((parts + ...), 1); },
                model.bias, model.rows[a], model.rows[b], model.rows[c], model.rows[d]);
            add_to(pool, site.channels[view]);
        }
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            features_[view * channel_count + channel] = pool[channel] * pool_factor;
        }
    }
}

void Pass::rate_moves(const Model& model, Cell best, Loss& loss) {
    worths_ = {outputs_of(model.heads[head_].policy[0], first_),
               outputs_of(model.heads[head_].policy[1], first_)};
    CellFloats ratings{};
    segments_.add_ratings(model, ratings);
    float highest = -no_ceiling;
    for (const Site& site : sites_) {
        if (site.is_move) {
            ratings[site.cell] +=
                dot(site.channels[0], worths_[0]) + dot(site.channels[1], worths_[1]);
            highest = std::max(highest, ratings[site.cell]);
        }
    }
    float total = 0;
    for (const Site& site : sites_) {
        if (site.is_move) {
            rating_slopes_[site.cell] = std::exp(std::max(ratings[site.cell] - highest, -30.0F));
            total += rating_slopes_[site.cell];
        }
    }
    loss.policy -= std::log(rating_slopes_[best] / total);
    loss.moves_guessed += ratings[best] == highest ? 1 : 0;
    for (const Site& site : sites_) {
        if (site.is_move) {
            const float rating = ratings[site.cell];
            const float excess =
                rating - std::clamp(rating, -largest_free_rating, largest_free_rating);
            float& slope = rating_slopes_[site.cell];
            slope = policy_share * (slope / total - (site.cell == best ? 1.0F : 0.0F)) +
                    push_on_rating * excess;
        }
    }
    ++loss.policy_samples;
}

} // namespace cinque::master
