#include <fmt/format.h>

#include "show/stored.hpp"
#include "stage/venue.hpp"

namespace vitrine {
namespace {

/// Where the show uses the image in a way that one with these facts cannot serve.
std::vector<std::string> uses_lost(const StageView& view, const std::string& name,
                                   const ImageFacts& facts) {
    std::vector<std::string> places;
    for (const Layer& layer : view.show->layers) {
        for (const ParamSpec& spec : params_using(layer, name, view.library)) {
            if (KnownImage{.facts = facts}.serves(spec.type)) continue;
            places.push_back(
                fmt::format("the parameter {} of the layer {}", quote(spec.id), quote(layer.id)));
        }
    }
    return places;
}

}  // namespace

KnownImage Venue::put_image(const std::string& name, std::string_view file,
                            const std::vector<FaceFile>& faces) {
    KnownImage image = images.put(name, file, faces, [&](const ImageFacts& facts) {
        const std::vector<std::string> places = uses_lost(stage.view(), name, facts);
        if (places.empty()) return;
        throw Problem(Cause::Conflict,
                      fmt::format("{} is used by {}, which a picture of this shape cannot serve",
                                  quote(name), fmt::join(places, ", ")));
    });
    announce_images();
    return image;
}

void Venue::remove_image(const std::string& name) {
    constexpr std::size_t most_named = 10;
    if (!images.get(name).builtin) {
        std::vector<std::string> places = uses_lost(stage.view(), name, {});
        for (const std::string& preset : presets.using_image(name)) {
            places.push_back("the preset " + quote(preset));
        }
        const bool more = places.size() > most_named;
        places.resize(std::min(places.size(), most_named));
        if (!places.empty()) {
            throw Problem(Cause::Conflict,
                          fmt::format("the image {} is used by {}{}", quote(name),
                                      fmt::join(places, ", "), more ? " and more" : ""));
        }
    }
    images.remove(name);
    announce_images();
}

void Venue::announce_images() {
    stage.refresh();
    changes.announce(Topic::Images);
}

}  // namespace vitrine
