#include "app/cli/records/game_input.hpp"

#include "core/records/charsets.hpp"

#include <string>

namespace cinque::cli {

void add_charset_flag(Flags& flags, const Charset*& charset) {
    const auto read = [&charset](const std::string& typed) {
        charset = find_charset(typed);
        if (charset == nullptr) {
            std::vector<std::string> names;
            for (const Charset& known : all_charsets()) {
                names.emplace_back(known.name);
            }
            throw UsageError(message("\"{0}\" is not a character set that Cinque knows. Use {1}.",
                                     typed, join(names, ", ")));
        }
    };
    flags.value({"--charset", "NAME",
                 "The character set of names and comments, such as latin1, GBK or Shift_JIS"},
                read);
}

std::vector<Message> notes_on(const FoundGame& game) {
    std::vector<Message> notes = game.notes;
    if (game.has_unread_text) {
        notes.push_back(
            message("{0} Name the set with --charset, such as latin1, GBK or Shift_JIS.",
                    unread_text_note()));
    }
    return notes;
}

} // namespace cinque::cli
