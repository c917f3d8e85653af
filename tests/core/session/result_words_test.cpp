#include "core/play/status.hpp"
#include "core/session/result_words.hpp"
#include "tests/core/session/session_rig.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

std::string card_text(const Session& session) {
    const ResultCard card = result_card(session);
    std::string text = render(card.title) + " /";
    for (const Message& detail : card.details) {
        text += ' ' + render(detail);
    }
    return text;
}

Record won_by_black(const std::string& black, const std::string& white) {
    Record record(game_of("h8 a1 h9 a2 h10 a3 h11 a4 h12"));
    record.header.black = black;
    record.header.white = white;
    return record;
}

TEST(ResultWords, SayWhetherAWinEarnsTheTick) {
    SessionRig rig;
    rig.play("h8 h9 h10 h11");
    rig.table().undo();
    rig.play("h11 h12");
    EXPECT_EQ(card_text(*rig.session), "You win! / Five in a row at move 9. With Hint, Undo or a "
                                       "change of seats, it is not an unaided win.");
    rig.session->new_game();
    rig.play("h8 h9 h10 h11 h12");
    EXPECT_EQ(card_text(*rig.session),
              "You win! / Five in a row at move 9. You beat medium unaided.");
}

TEST(ResultWords, TellALossFromAFriendsWin) {
    SessionRig rig;
    rig.play("h8");
    rig.session->resign();
    EXPECT_EQ(card_text(*rig.session), "medium wins / You resigned.");
    EXPECT_EQ(result_card(*rig.session).result, PersonalResult::loss);

    rig.session->choose_mode(Mode::two_players);
    rig.session->rename_person(Stone::white, "Ben");
    rig.play("h8");
    rig.session->resign();
    EXPECT_EQ(card_text(*rig.session), "Black wins / Ben resigned.");
    EXPECT_EQ(result_card(*rig.session).result, PersonalResult::win);
}

TEST(ResultWords, SpeakOfYouInTheHistory) {
    const Record record = won_by_black("Anna", "Master 3");
    EXPECT_EQ(render(past_result(record, verbatim("Anna"), Stone::black)), "You won");
    EXPECT_EQ(render(past_result(record, verbatim("Anna"), Stone::white)), "You lost");
    EXPECT_EQ(render(past_result(record, verbatim("Anna"), Stone::none)), "Anna won");
    EXPECT_EQ(render(past_result(Record(game_of("h8")), {}, Stone::black, true)), "Unfinished");
}

TEST(ResultWords, KeepACaptionOnOneLineAndInItsOrder) {
    EXPECT_EQ(render(picture_caption(won_by_black("Anna", "Master 3"))),
              "Anna – Master 3 · Black wins in 9 moves");
    EXPECT_EQ(render(picture_caption(won_by_black("Anna\r\nMaria\n", "דוד"))),
              "Anna Maria – \u200Eדוד\u200E · Black wins in 9 moves");
    const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
    EXPECT_EQ(render(inline_name(right_to_left_override + "Ben")), "Ben");
}

} // namespace
} // namespace cinque::test
