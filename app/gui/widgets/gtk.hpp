// The few functions of GTK, ATK and Pango that wxWidgets does not wrap. wxGTK has loaded those
// libraries, and looking a function up by name spares every build their headers.
#pragma once

#include <wx/defs.h>

#ifdef __WXGTK__
#include <dlfcn.h>

namespace cinque::gui {

// Does nothing, and returns zero, if there is no such function. Not for variadic functions.
template <class Result = void, class... Arguments>
Result call_gtk(const char* name, Arguments... arguments) {
    const auto function = reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
    return function != nullptr ? function(arguments...) : Result();
}

} // namespace cinque::gui
#endif
