// How a game ended, in words: for the card at the end, the history and a picture's caption.
#pragma once

#include "core/session/session.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <vector>

namespace cinque {

// For whoever is at the screen. Where that is nobody in particular, any winner makes it a win.
enum class PersonalResult : std::uint8_t { win, loss, draw };

struct ResultCard {
    PersonalResult result = PersonalResult::draw;
    Message title;                // "You win!"
    std::vector<Message> details; // How, and what it means for the ladder.
};

// The session's game must be over.
ResultCard result_card(const Session& session);

// "You won", "Anna won", "Unfinished"
Message past_result(const Record& record, const Message& winner_name, Stone person,
                    bool is_put_aside = false);

// The recorded name, or else the side's.
Message name_in_record(const Header& header, Stone side);

// "Anna – Master 3 · Black wins in 33 moves"
Message picture_caption(const Record& record);

} // namespace cinque
