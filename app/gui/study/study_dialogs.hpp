// The questions that the Study panel asks. Each gives nothing if the user cancels.
#pragma once

#include "app/gui/shell/stage.hpp"
#include "core/records/edit.hpp"

#include <optional>
#include <string>

namespace cinque::gui {

// The names, the event, the date and the result.
std::optional<Edit> ask_for_details(Stage& stage, const Record& record);

std::optional<std::string> ask_for_label(wxWindow* parent, Point point, const std::string& label);

} // namespace cinque::gui
