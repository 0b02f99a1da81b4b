#pragma once

#include <pango/pango.h>

#include <map>
#include <string>
#include <vector>

#include "text/owned.hpp"

namespace vitrine {

struct ChosenFont {
    Owned<PangoFontDescription, pango_font_description_free> description;
    bool missing = false;
};

/// The installed fonts and the uploaded ones. Fontconfig has one list of the latter, so a new set
/// takes the place of the last.
class FontSet {
public:
    /// `serial` is one that no earlier set had.
    FontSet(const std::string& folder, std::uint64_t serial);

    PangoContext* context() const { return context_.get(); }
    /// By an uploaded font's name or by a family, either perhaps followed by a style.
    ChosenFont choose(const std::string& name) const;

private:
    void add_uploaded(const std::string& name, const std::string& path);
    /// The family that gives the font of this name, or nothing.
    std::string family_for(const std::string& name) const;

    /// For each uploaded font a made-up family, which no other file has.
    std::map<std::string, std::string> uploaded_;
    Owned<PangoContext, g_object_unref> context_;
};

std::vector<std::string> list_installed_families();

}  // namespace vitrine
