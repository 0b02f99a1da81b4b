#pragma once

#include <map>
#include <string>

#include "base/json.hpp"
#include "image/facts.hpp"

namespace vitrine {

/// A `Surface` is a picture that the renderer makes in each frame, such as `@below`.
enum class ImageKind { Still, Drawing, Video, Live, Surface, QrCode };

inline bool is_still(ImageKind kind) {
    return kind == ImageKind::Still || kind == ImageKind::Drawing;
}

/// Where the pixels behind an image's name come from.
struct ImageSource {
    std::string source;  ///< a built-in name, a path, an address, or a QR code's modules
    std::string version;
    ImageKind kind = ImageKind::Still;
    double seconds = 0;  ///< of a video
    std::string warning;
    // Of a live source.
    std::string name;
    std::string password;

    auto operator<=>(const ImageSource&) const = default;
};

/// For a file or a built-in image.
inline ImageSource image_source(std::string source, std::string version, const ImageFacts& facts) {
    const ImageKind still = facts.scalable ? ImageKind::Drawing : ImageKind::Still;
    return {std::move(source), std::move(version), facts.video() ? ImageKind::Video : still,
            facts.seconds, facts.warning};
}

/// How a live source that is drawn is doing. With neither frames nor an error, it is connecting.
struct SourceState {
    bool live = false;
    std::string error;

    bool operator==(const SourceState&) const = default;
};

/// By each source's version, which no two share.
using SourceStates = std::map<std::string, SourceState>;

void to_json(Json& json, const ImageSource& source);
void from_json(const Json& json, ImageSource& source);
void to_json(Json& json, const SourceState& state);
void from_json(const Json& json, SourceState& state);

}  // namespace vitrine
