// cinque-prove makes the proof's book. docs/proof.md has the commands.
#include "app/flags/flags.hpp"
#include "core/system/environment.hpp"
#include "plugins/perfect/generator/openings.hpp"

#include <algorithm>
#include <iostream>

int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("cinque-prove", [&] {
        const std::string example = "cinque-prove search --out all.log";
        Flags program("cinque-prove", "Finds Black's win on the 15x15 board.", example);
        perfect::SearchPlan plan;
        std::string out;
        std::vector<std::string> logs;

        Flags search = program.command("search", "Prove a win after each first reply", example,
                                       [&] { search_openings(plan, to_path(out), std::cout); });
        search.integer({"--goal", "N", "Search again where Black needs more moves (18)"}, plan.goal,
                       5);
        search.integer({"--nodes", "N", "Master's nodes for that, for each reply (5000000)"},
                       plan.nodes, std::int64_t{0});
        search.value({"--shard", "I/N", "Only share I of N of the 35 replies, counted from 1"},
                     [&](const std::string& typed) { plan.shard = parse_shard(typed); });
        search.text({"--out", "FILE", "The log; the same command goes on where it stopped", true},
                    out);

        Flags pack = program.command("pack", "Join logs into a book",
                                     "cinque-prove pack all.log --out black.book", [&] {
                                         std::vector<Path> files(logs.size());
                                         std::ranges::transform(logs, files.begin(), to_path);
                                         write_file(to_path(out), perfect::pack_logs(files));
                                     });
        pack.list({"LOGS", "", "Files from `search`", true}, logs);
        pack.text({"--out", "FILE", "Where the book goes", true}, out);

        program.parse(program_arguments(argc, argv));
    });
}
