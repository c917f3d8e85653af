#include "app/cli/arena/commands.hpp"
#include "app/cli/arena/results_output.hpp"
#include "core/arena/folder/merge.hpp"

#include <algorithm>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct MergeCall {
    std::vector<std::string> folders;
    std::optional<Path> out;
    bool partial = false;
    ResultsOutput output;
};

void run_merge(MergeCall& call) {
    call.output.check_files(call.out);
    std::vector<Path> folders(call.folders.size());
    std::transform(call.folders.begin(), call.folders.end(), folders.begin(), to_path);
    const std::vector<Message> faults = check_shards(folders);
    for (const Message& fault : faults) {
        std::cerr << render(fault) << '\n';
    }
    if (!faults.empty() && !call.partial) {
        throw Error(message("Nothing was merged. Add --partial to merge the games that there are, "
                            "each once."));
    }
    call.output.write(merge_shards(folders, call.out, call.output.listener()));
}

} // namespace

void add_merge_command(Flags& program) {
    const auto call = std::make_shared<MergeCall>();
    Flags flags = program.command("merge", "Join the folders of a match's shards",
                                  "cinque-cli merge shard-1 shard-2 --out whole",
                                  [call] { run_merge(*call); });
    flags.list({"DIR", "", "The --out folder of each shard", true}, call->folders);
    flags.value({"--out", "DIR", "Write the whole match's folder here"},
                [call](const std::string& typed) { call->out = to_path(typed); });
    flags.toggle({"--partial", "", "Go on despite missing, unfinished or repeated shards"},
                 call->partial);
    call->output.add_flags(flags);
}

} // namespace cinque::cli
