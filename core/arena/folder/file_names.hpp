// The files of a match's folder.
#pragma once

namespace cinque::match_file {

inline constexpr const char* terms = "match.json";
inline constexpr const char* journal = "journal.tsv";
inline constexpr const char* games = "games.sgf";
inline constexpr const char* json = "results.json";
inline constexpr const char* csv = "results.csv";
inline constexpr const char* forfeits = "forfeits.log";

} // namespace cinque::match_file
