#include "text/typesetter.hpp"

#include <optional>

#include "text/font_file.hpp"
#include "text/font_set.hpp"
#include "text/layout.hpp"

namespace vitrine {
namespace {

class PangoTypesetter final : public Typesetter {
public:
    void read_fonts(const std::string& folder) override { fonts_.emplace(folder, ++readings_); }

    std::unique_ptr<vitrine_text_layout> lay_out(const vitrine_text_spec& spec) override {
        if (!fonts_) read_fonts({});
        return lay_out_text(*fonts_, spec);
    }

    std::vector<std::string> installed_families() override { return list_installed_families(); }
    FontNames examine_font(const std::string& path) override { return examine_font_file(path); }

private:
    std::optional<FontSet> fonts_;
    std::uint64_t readings_ = 0;
};

}  // namespace
}  // namespace vitrine

vitrine::Typesetter* vitrine_typesetter() {
    // Never destroyed: Pango's own threads may still be at work when the process ends.
    static auto* const typesetter = new vitrine::PangoTypesetter;
    return typesetter;
}
