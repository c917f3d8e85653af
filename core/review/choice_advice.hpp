// What the coach has to say about a choice of the Swap2 opening: a pure function of the position's
// evaluation.
#pragma once

#include "core/judge/evaluation.hpp"
#include "core/judge/mistake.hpp"
#include "core/records/swap2_record.hpp"

#include <algorithm>
#include <cstdint>

namespace cinque {

enum class ChoiceGrade : std::uint8_t {
    mistake, // Another choice gives much more of a chance.
    fair,
    good, // It took a colour that is clearly the better one.
};

struct ChoiceAdvice {
    MadeChoice made;
    Stone side = Stone::none; // The colour that the chooser came to hold, if that was settled.
    Value whites_value;       // White is to move at every choice.
    ChoiceGrade grade = ChoiceGrade::fair;

    [[nodiscard]] bool is_mistake() const { return grade == ChoiceGrade::mistake; }
    [[nodiscard]] bool is_proven() const { return whites_value.proven != 0; }
    // Whether the stones had all but decided the game.
    [[nodiscard]] bool is_lopsided() const {
        return std::min(whites_value.chance, 1 - whites_value.chance) < hopeless_chance;
    }
    [[nodiscard]] Stone better_colour() const {
        return whites_value.chance > 0.5 ? Stone::white : Stone::black;
    }
};

ChoiceAdvice advise_on_choice(const MadeChoice& made, Stone side, Value whites_value);

} // namespace cinque
