#include "library/image_uses.hpp"

#include <fmt/format.h>

#include "base/problem.hpp"
#include "base/text.hpp"
#include "show/stored.hpp"

namespace vitrine {
namespace {

/// Where the show uses the image in a way that one with these facts cannot serve.
std::vector<std::string> uses_lost(const std::string& image, const ImageFacts& facts,
                                   const Show& show, const Library& library) {
    std::vector<std::string> places;
    for (const Layer& layer : show.layers) {
        for (const ParamSpec& spec : params_using(layer, image, library)) {
            if (KnownImage{.facts = facts}.serves(spec.type)) continue;
            places.push_back(
                fmt::format("the parameter {} of the layer {}", quote(spec.id), quote(layer.id)));
        }
    }
    return places;
}

}  // namespace

void require_replaceable(const std::string& image, const ImageFacts& replacement, const Show& show,
                         const Library& library) {
    const std::vector<std::string> places = uses_lost(image, replacement, show, library);
    if (places.empty()) return;
    throw Problem(Cause::Conflict,
                  fmt::format("{} is used by {}, which a picture of this shape cannot serve",
                              quote(image), fmt::join(places, ", ")));
}

void require_unused(const std::string& image, const Show& show, const Library& library,
                    Presets& presets) {
    constexpr std::size_t most_named = 10;
    std::vector<std::string> places = uses_lost(image, {}, show, library);
    for (const std::string& preset : presets.using_image(image, library)) {
        places.push_back("the preset " + quote(preset));
    }
    if (places.empty()) return;
    throw Problem(Cause::Conflict, fmt::format("the image {} is used by {}", quote(image),
                                               short_list(places, most_named)));
}

}  // namespace vitrine
