// The notice that lets the user name the character set of a file's text.
#pragma once

#include "app/gui/widgets/notice_bar.hpp"
#include "core/records/charsets.hpp"

#include <functional>
#include <string_view>

namespace cinque::gui {

// Its list starts at the set called `last`, if there is one such.
Notice charset_notice(const wxString& text, std::string_view last,
                      std::function<void(const Charset&)> read_again);

} // namespace cinque::gui
