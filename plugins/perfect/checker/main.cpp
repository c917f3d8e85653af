// cinque-check-proof plays the shipped strategy against every defence. See docs/proof.md.
#include "app/flags/flags.hpp"
#include "core/system/environment.hpp"
#include "plugins/perfect/checker/parts.hpp"
#include "plugins/perfect/checker/shipped.hpp"

#include <algorithm>
#include <iostream>
#include <thread>

int main(int argc, char** argv) {
    using namespace cinque;
    using namespace cinque::checker;
    return run_program("cinque-check-proof", [&] {
        Flags flags("cinque-check-proof", "Checks that Black's strategy wins every game.",
                    "cinque-check-proof --journal proof.journal");
        std::string journal;
        std::string record;
        unsigned threads = std::max(std::thread::hardware_concurrency(), 1U);
        flags.text({"--journal", "FILE", "Lets the same command go on where it stopped", true},
                   journal);
        flags.text({"--record", "FILE", "Gets the strategy's fingerprint, if it passes"}, record);
        flags.integer({"--threads", "N", "How many (one for each core)"}, threads, 1U, 1024U);
        if (!flags.parse(program_arguments(argc, argv))) {
            return;
        }

        const Strategy strategy = strategy_of(perfect::shipped_book());
        const auto openings = Walk(strategy).split(4);
        const Tally tally = check_parts(
            strategy, openings, {to_path(journal), shipped_fingerprint(), threads}, std::cout);
        std::cout << "Black wins every game, by his move " << tally.longest_game
                  << " at the latest. " << tally.positions << " positions were checked.\n";
        if (!record.empty()) {
            write_file(to_path(record), shipped_fingerprint() + '\n');
        }
    });
}
