#include "app/gui/records/charset_notice.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace cinque::gui {

Notice charset_notice(const wxString& text, std::string_view last,
                      std::function<void(const Charset&)> read_again) {
    const Charset* const known = find_charset(last);
    // UTF-8, which is first, is what has usually just failed.
    const auto chosen = std::make_shared<std::size_t>(
        known != nullptr ? static_cast<std::size_t>(known - all_charsets().data()) : 1);
    Notice notice{text};
    notice.actions = {
        {tr("Read Again"),
         [chosen, read_again = std::move(read_again)] { read_again(all_charsets()[*chosen]); },
         false}};
    notice.make_control = [chosen](wxWindow* parent) {
        std::vector<wxString> names;
        for (const Charset& charset : all_charsets()) {
            names.push_back(tr(charset.script) + " (" + to_wx(charset.name) + ')');
        }
        wxChoice* const list =
            choice(parent, tr("Character set"), [chosen](std::size_t index) { *chosen = index; });
        set_items(*list, names, *chosen);
        list->SetInitialSize(); // It was made empty, and so too narrow for GTK.
        return list;
    };
    return notice;
}

} // namespace cinque::gui
