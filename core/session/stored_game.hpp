// A game in one of Cinque's own files: ordinary SGF, with a version and some bookkeeping in its
// root.
#pragma once

#include "core/records/record.hpp"
#include "core/system/files.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

using Fields = std::map<std::string, std::string>;

struct StoredGame {
    Record record;
    Fields fields;
};

// A side as a field holds it: "black", "white", or "both" for Stone::none.
std::string side_word(Stone side);
Stone side_from_word(std::string_view word);

// Whether a game of the history was cut short or displaced, rather than played to its end.
bool is_put_aside(Fields fields);

// These two are for a stored file that was read as any other.
Fields stored_fields(const Record& record);
void drop_stored_fields(Record& record);

// Atomic. Creates the folder, and throws an Error if it cannot write.
void store_game(const Path& file, StoredGame game);

// Gives nothing if the file is absent. Otherwise giving nothing adds a notice: a damaged file has
// been set aside, and any other, such as one from a newer version, is left untouched.
std::optional<StoredGame> load_game(const Path& file, std::vector<Message>& notices);

// The SGF files of a folder, which need not exist, in no order.
std::vector<Path> stored_game_files(const Path& folder);

} // namespace cinque
