#include "app/gui/widgets/language.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/translation.h>
#include <wx/uilocale.h>

#include <map>
#include <string_view>

namespace cinque::embedded {
std::map<std::string, std::string_view> translations();
}

namespace cinque::gui {
namespace {

constexpr const char* own_domain = "cinque";

// Cinque's catalogues are compiled in. Those of wxWidgets, for its own dialogs, are files.
class CatalogueLoader : public wxFileTranslationsLoader {
public:
    wxMsgCatalog* LoadCatalog(const wxString& domain, const wxString& language) override {
        if (domain != own_domain) {
            return wxFileTranslationsLoader::LoadCatalog(domain, language);
        }
        const auto all = embedded::translations();
        const auto found = all.find(from_wx(language));
        if (found == all.end()) {
            return nullptr;
        }
        const std::string_view bytes = found->second;
        return wxMsgCatalog::CreateFromData(
            wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), domain);
    }

    [[nodiscard]] wxArrayString GetAvailableTranslations(const wxString& domain) const override {
        if (domain != own_domain) {
            return wxFileTranslationsLoader::GetAvailableTranslations(domain);
        }
        wxArrayString codes;
        for (const auto& translation : embedded::translations()) {
            codes.Add(to_wx(translation.first));
        }
        return codes;
    }
};

// As the language itself writes it: "Italiano".
wxString native_language_name(const std::string& code) {
    const wxLanguageInfo* const info = wxUILocale::FindLanguageInfo(to_wx(code));
    const wxString name = info != nullptr ? info->DescriptionNative : to_wx(code);
    return name.Left(1).Upper() + name.Mid(1);
}

} // namespace

std::vector<Language> languages() {
    std::vector<Language> all{{"", tr("As the system")}, {"en", "English"}};
    for (const auto& translation : embedded::translations()) {
        all.push_back({translation.first, native_language_name(translation.first)});
    }
    return all;
}

void use_language(const std::string& code) {
    wxUILocale::UseDefault();
    auto* translations = new wxTranslations;
    wxTranslations::Set(translations);
    translations->SetLoader(new CatalogueLoader);
    translations->SetLanguage(to_wx(code));
    translations->AddCatalog(own_domain);
    // Otherwise wxWidgets' own words could be in a third language.
    if (translations->IsLoaded(own_domain)) {
        translations->AddStdCatalog();
    }
}

} // namespace cinque::gui
