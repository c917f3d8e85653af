#include "plugins/master/train/fit.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/game/shuffle.hpp"
#include "core/text/error.hpp"
#include "plugins/master/train/optimiser.hpp"
#include "plugins/master/train/unit_math.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <numeric>

namespace cinque::master {
namespace {

constexpr std::size_t batch_size = 1024;
constexpr std::size_t one_held_out_in = 40;
// Each epoch has a new optimiser, whose moments take a while to mean something.
constexpr float warm_up_batches = 30;

struct Lessons {
    std::vector<Sample> trained;
    std::vector<Sample> held_out;
    std::string fingerprints; // Of the files.
};

Lessons read_lessons(const FitPlan& plan) {
    Lessons lessons;
    std::size_t dealt = 0;
    for (const Path& file : plan.games) {
        const std::string content = read_game_log(file);
        lessons.fingerprints += fingerprint(content);
        std::size_t number = 0;
        for (const LoggedGame& game : parse_games(content, file)) {
            // Counted within its file, so that a game is held out of every round.
            if (number++ % one_held_out_in == 0) {
                add_samples(game, lessons.held_out);
            } else if (dealt++ % static_cast<std::size_t>(plan.shard.count) + 1 ==
                       static_cast<std::size_t>(plan.shard.index)) {
                add_samples(game, lessons.trained);
            }
        }
    }
    if (lessons.trained.empty()) {
        throw Error(message("There are too few games to train on."));
    }
    return lessons;
}

Loss loss_on(const Weights& weights, std::span<const Sample> samples) {
    const Model model(weights);
    Pass pass;
    Loss loss;
    for (const Sample& sample : samples) {
        pass.forward(model, sample, loss);
    }
    return loss;
}

std::vector<std::size_t> shuffled_order(std::size_t count, Random random) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    shuffle_with(order, random);
    return order;
}

// `epoch` counts from 1.
Loss train_epoch(Model& model, std::span<const Sample> samples, const RowTraits& traits,
                 const FitPlan& plan, int epoch) {
    const std::vector<std::size_t> order = shuffled_order(
        samples.size(), Random(derive_seed(plan.seed, static_cast<std::uint64_t>(epoch))));
    Optimiser optimiser(model, traits);
    Model gradient;
    Pass pass;
    Loss loss;
    for (std::size_t first = 0; first < order.size(); first += batch_size) {
        for (std::size_t at = first; at < std::min(first + batch_size, order.size()); ++at) {
            pass.forward(model, samples[order[at]], loss);
            pass.backward(model, gradient);
        }
        const float within = static_cast<float>(first) / static_cast<float>(order.size());
        const float done =
            (static_cast<float>(epoch - 1) + within) / static_cast<float>(plan.epochs);
        const float warmth = static_cast<float>(first + batch_size) / batch_size / warm_up_batches;
        optimiser.step(gradient, plan.rate * (1 - done) * std::min(warmth, 1.0F));
    }
    return loss;
}

} // namespace

void fit(const Weights& start, const FitPlan& plan, const Path& out,
         const std::function<void(const EpochResult&)>& on_epoch) {
    const RowTraits traits;
    const Lessons lessons = read_lessons(plan);
    const std::string run = fingerprint(
        encode_weights(start) + lessons.fingerprints + std::to_string(plan.epochs) + ' ' +
        std::to_string(plan.rate) + ' ' + std::to_string(plan.seed) + ' ' + to_string(plan.shard));
    const auto checkpoint = [&](int epoch) {
        return Path(out).concat('.' + run + '-' + std::to_string(epoch));
    };

    auto weights = std::make_unique<Weights>(start);
    on_epoch({0, {}, loss_on(*weights, lessons.held_out)});
    for (int epoch = 1; epoch <= plan.epochs; ++epoch) {
        if (std::filesystem::exists(checkpoint(epoch))) {
            weights = load_weights(to_utf8(checkpoint(epoch)));
            continue;
        }
        Model model(*weights);
        start_segments(model, 1); // The same in every shard, or they could not be averaged.
        const Loss trained = train_epoch(model, lessons.trained, traits, plan, epoch);
        weights = model.to_weights();
        write_file(checkpoint(epoch), encode_weights(*weights));
        on_epoch({epoch, trained, loss_on(*weights, lessons.held_out)});
    }
    write_file(out, encode_weights(*weights));
    for (int epoch = 1; epoch <= plan.epochs; ++epoch) {
        std::filesystem::remove(checkpoint(epoch));
    }
}

std::unique_ptr<Weights> average(std::span<const Path> files) {
    const float share = 1 / static_cast<float>(files.size());
    Model mean;
    const std::vector<Units*> mean_rows = mean.dense_rows();
    for (const Path& file : files) {
        Model model(*load_weights(to_utf8(file)));
        const std::vector<Units*> rows = model.dense_rows();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            add_to(*mean_rows[row], *rows[row], share);
        }
        for (std::size_t row = 0; row < row_count; ++row) {
            add_to(mean.rows[row], model.rows[row], share);
        }
    }
    return mean.to_weights();
}

} // namespace cinque::master
