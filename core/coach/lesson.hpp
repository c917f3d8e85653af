// Learn the Win: an exercise in which the user plays Black from the empty board, against the
// defences that hold out longest in Perfect's proof.
#pragma once

#include "core/coach/examiner.hpp"
#include "core/coach/proof.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace cinque {

// A move succeeds if the proof has it, or else if the judge proves that it wins too. Only one that
// is proven to lose is wrong.
class Lesson final : public Examiner {
public:
    // The seed chooses among the defences.
    Lesson(std::shared_ptr<Proof> proof, std::shared_ptr<Judge> judge, std::uint64_t seed);

    static Challenge challenge();

    Attempt examine(const Challenge& challenge, Point move, const StopSignal& stop) override;
    std::vector<Point> solve(const Challenge& challenge, SolutionPart part,
                             const StopSignal& stop) override;

private:
    // `position` is the one after the step.
    Defence defend(const Position& position, ProofStep played, const StopSignal& stop);

    std::shared_ptr<Proof> proof_;
    std::shared_ptr<Judge> judge_;
    std::uint64_t seed_;
};

} // namespace cinque
