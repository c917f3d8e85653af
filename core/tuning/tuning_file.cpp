#include "core/tuning/tuning_file.hpp"

#include "core/storage/json_file.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {
namespace {

constexpr int tuning_file_version = 1;

} // namespace

TuningFile::TuningFile(const Path& folder, TuningTerms terms, std::vector<VariedOption> options)
    : file_(folder / "tune.json"), terms_(std::move(terms)), options_(std::move(options)) {
    create_folder(folder);
    lock_ = FileLock::try_lock(folder / "tune.lock");
    if (!lock_) {
        throw Error(message("Another run is using {0}.", to_utf8(folder)));
    }
}

std::optional<TuningProgress> TuningFile::load() const {
    const Json content = JsonFile{file_, tuning_file_version}.load();
    if (content.empty()) {
        return std::nullopt;
    }
    try {
        for (const auto& [name, value] : terms_) {
            if (const std::string stored = content.at("terms").at(name); stored != value) {
                throw Error(message("{0} holds another run: \"{1}\" was {2}, and is now {3}. "
                                    "Choose another folder.",
                                    to_utf8(file_), name, stored, value));
            }
        }
        TuningProgress progress{{.trials = content.at("pairs").get<std::uint32_t>()},
                                content.at("forfeits").get<std::uint32_t>()};
        for (const VariedOption& option : options_) {
            const Json& stored = content.at("options").at(option.id);
            progress.spsa.values.push_back(stored.at("value").get<double>());
            progress.spsa.averages.push_back(stored.at("average").get<double>());
        }
        return progress;
    } catch (const Json::exception& error) {
        throw Error(message("{0} is damaged: {1}", to_utf8(file_), error.what()));
    }
}

void TuningFile::save(const TuningProgress& progress) const {
    nlohmann::ordered_json content{{"version", tuning_file_version},
                                   {"terms", terms_},
                                   {"pairs", progress.spsa.trials},
                                   {"forfeits", progress.forfeits}};
    for (std::size_t index = 0; index < options_.size(); ++index) {
        content["options"][options_[index].id] = {{"value", progress.spsa.values[index]},
                                                  {"average", progress.spsa.averages[index]}};
    }
    write_file(file_, content.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace cinque
