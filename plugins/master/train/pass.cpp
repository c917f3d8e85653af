#include "plugins/master/train/pass.hpp"

#include "plugins/master/train/unit_math.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cinque::master {
namespace {

// The engine's ratings wrap around at 16, so those beyond this are pushed back.
constexpr float largest_free_rating = 9;
constexpr float push_on_rating = 0.002F;

float dot(const Units& a, const Units& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

Units clipped(Units units, float most) {
    assign(
        units, [most](UnitVector each) { return clip(each, most); }, units);
    return units;
}

Units through_clip(Units slopes, const Units& outputs, float most) {
    assign(
        slopes,
        [most](UnitVector slope, UnitVector output) {
            return slope_through_clip(slope, output, most);
        },
        slopes, outputs);
    return slopes;
}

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
    find_sites(sample);
    pool_sites(model);
    first_ = clipped(outputs_of(model.head.first, features_), no_ceiling);
    second_ = clipped(outputs_of(model.head.second, first_), no_ceiling);

    const float log_odds = dot(second_, model.head.value);
    const float belief = 1 / (1 + std::exp(-log_odds));
    const float truth = sample.win_probability;
    value_slope_ = belief - truth;
    loss.value += cross_entropy(truth, belief) - cross_entropy(truth, truth);
    ++loss.samples;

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
            add_to(worth_slopes, site.channels[view], site.rating_slope);
        }
        propagate(model.head.policy[view], first_, worth_slopes, gradient.head.policy[view],
                  first_slopes);
    }
    add_to(gradient.head.value, second_, value_slope_);
    Units second_slopes{};
    add_to(second_slopes, model.head.value, value_slope_);
    propagate(model.head.second, first_, through_clip(second_slopes, second_, no_ceiling),
              gradient.head.second, first_slopes);
    std::array<float, feature_count> feature_slopes{};
    propagate(model.head.first, features_, through_clip(first_slopes, first_, no_ceiling),
              gradient.head.first, feature_slopes);

    for (const Side view : both_sides) {
        Units pool_slopes;
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            pool_slopes[channel] = feature_slopes[view * channel_count + channel] * pool_factor;
        }
        Units bias_slopes{};
        add_to(bias_slopes, through_clip(pool_slopes, model.bias, 1),
               -static_cast<float>(sites_.size()));
        for (const Site& site : sites_) {
            const auto slope = [&site](UnitVector of_pool, UnitVector worth, UnitVector channel) {
                return slope_through_clip(of_pool + site.rating_slope * worth, channel, 1);
            };
            Units slopes;
            assign(slopes, slope, pool_slopes, worths_[view], site.channels[view]);
            add_to(bias_slopes, slopes);
            for (const LineIndex line : site.lines[view]) {
                add_to(gradient.lines[line], slopes);
            }
        }
        add_to(gradient.bias, bias_slopes);
    }
}

void Pass::find_sites(const Sample& sample) {
    LineCodes lines = empty_lines_.try_emplace(sample.size, sample.size).first->second;
    CellSet cells = sample.moves;
    std::array<std::uint32_t, max_board_size> reached{};
    for (std::size_t index = 0; index < sample.stone_count; ++index) {
        lines.place((*sample.game)[index], index % 2, [&reached](Cell centre, LineCode, LineCode) {
            reached[centre / row_stride] |= 1U << (centre % row_stride);
        });
    }
    for (int y = 0; y < sample.size; ++y) {
        cells.set_row(y, cells.row(y) | reached[static_cast<std::size_t>(y)]);
    }

    const Side mover = sample.stone_count % 2U;
    const LineIndexes& indexes = line_indexes();
    sites_.clear();
    cells.for_each([&](Cell cell) {
        Site& site = sites_.emplace_back(cell, sample.moves.contains(cell));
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
                model.bias, model.lines[a], model.lines[b], model.lines[c], model.lines[d]);
            add_to(pool, site.channels[view]);
        }
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            features_[view * channel_count + channel] = pool[channel] * pool_factor;
        }
    }
}

void Pass::rate_moves(const Model& model, Cell best, Loss& loss) {
    worths_ = {outputs_of(model.head.policy[0], first_), outputs_of(model.head.policy[1], first_)};
    float highest = -no_ceiling;
    for (Site& site : sites_) {
        if (site.is_move) {
            site.rating = dot(site.channels[0], worths_[0]) + dot(site.channels[1], worths_[1]);
            highest = std::max(highest, site.rating);
        }
    }
    float total = 0;
    for (Site& site : sites_) {
        site.rating_slope = site.is_move ? std::exp(std::max(site.rating - highest, -30.0F)) : 0;
        total += site.rating_slope;
    }
    for (Site& site : sites_) {
        const float likelihood = site.rating_slope / total;
        const float excess =
            site.rating - std::clamp(site.rating, -largest_free_rating, largest_free_rating);
        site.rating_slope = policy_share * (likelihood - (site.cell == best ? 1.0F : 0.0F)) +
                            push_on_rating * excess;
        if (site.cell == best) {
            loss.policy -= std::log(likelihood);
            loss.moves_guessed += site.rating == highest ? 1 : 0;
        }
    }
    ++loss.policy_samples;
}

} // namespace cinque::master
