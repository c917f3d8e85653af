// A match's results for people, for scripts and for spreadsheets. Each ends in a line break.
#pragma once

#include "core/arena/results.hpp"

#include <string>

namespace cinque {

std::string text_report(const MatchResults& results);
std::string json_report(const MatchResults& results);
// A row for each player.
std::string csv_report(const MatchResults& results);

} // namespace cinque
