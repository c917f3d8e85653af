#include "app/gui/widgets/language.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/translation.h>
#include <wx/uilocale.h>

#include <string_view>

namespace cinque::embedded {
std::string_view italian_catalogue();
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
        if (!language.StartsWith("it")) {
            return nullptr;
        }
        const std::string_view bytes = embedded::italian_catalogue();
        return wxMsgCatalog::CreateFromData(
            wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), domain);
    }

    [[nodiscard]] wxArrayString GetAvailableTranslations(const wxString& domain) const override {
        const wxString italian = "it";
        return domain == own_domain ? wxArrayString(1, &italian)
                                    : wxFileTranslationsLoader::GetAvailableTranslations(domain);
    }
};

} // namespace

std::vector<Language> languages() {
    return {{"", tr("As the system")}, {"en", "English"}, {"it", "Italiano"}};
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
