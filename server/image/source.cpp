#include "image/source.hpp"

#include "artwork/artwork.hpp"
#include "image/builtin.hpp"
#include "image/scale.hpp"
#include "show/json.hpp"
#include "show/problem.hpp"

namespace vitrine {

std::vector<BuiltinImage> builtin_images() {
    return {{"sky", {artwork::sky_side, artwork::sky_side, false, true}},
            {"axes", {axes_side, axes_side, false, true}},
            {"tiles", {artwork::tiles_side, artwork::tiles_side, true, false}}};
}

Picture load_picture(const std::string& source, int max_side) {
    if (source == "tiles") return tiles_picture(max_side);
    throw Problem(Cause::NotFound, "there is no image " + quote(source));
}

Environment load_environment(const std::string& source, int max_side) {
    if (source == "sky") return sky_environment(max_side);
    if (source == "axes") return axes_environment(max_side);
    throw Problem(Cause::NotFound, "there is no environment " + quote(source));
}

ImageFacts measure_image(const std::string& source) {
    for (const BuiltinImage& builtin : builtin_images()) {
        if (builtin.name == source) return builtin.facts;
    }
    throw Problem(Cause::NotFound, "there is no image " + quote(source));
}

ImageFacts inspect_image(const std::string& source) {
    return measure_image(source);
}

Picture image_thumbnail(const std::string& source, int width, int height) {
    const Picture picture = measure_image(source).image ? load_picture(source, width)
                                                        : load_environment(source, width)[5];
    return scale_picture(picture, width, height);
}

}  // namespace vitrine
