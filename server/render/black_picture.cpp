#include "render/black_picture.hpp"

#include <fmt/format.h>

#include "loaders/shader/declaration.hpp"

namespace vitrine {
namespace {

bool is_all_black(const Picture& picture) {
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        if (at % 4 != 3 && picture.pixels[at] > 1) return false;
    }
    return true;
}

/// Many shaders fade in, so one moment is not enough.
bool stays_black(Pulse& pulse, const EffectFiles& files, const std::string& id, double time) {
    OfflineRenderer offline(pulse, id, files, Mapping::PrivateCopy);
    // With no sound at all, a shader that listens would say in the log that the show has none.
    const Sound silence{.sample_rate = 48000};
    offline.signals().put_sound(&silence);
    for (const double later : {0.0, 1.3, 7.7}) {
        if (!is_all_black(offline.draw(time + later, {64, 36}).read())) return false;
    }
    return true;
}

}  // namespace

std::string explain_black(Pulse& pulse, const EffectFiles& files, const EffectInfo& info,
                          const Picture& picture, double time) {
    if (info.native || info.kind != EffectKind::Generator || !is_all_black(picture)) return {};
    const ShaderDeclaration shader = declare_shader(files);
    if (shader.opaque && shader.unknown_uniforms.empty()) return {};
    if (!stays_black(pulse, files, info.id, time)) return {};

    EffectFiles opaque = files;
    opaque.bytes += "\n#pragma opaque\n";
    if (!shader.opaque && !stays_black(pulse, opaque, info.id, time)) {
        return "Its picture is invisible, since it writes an alpha of 0. If it is meant to be "
               "opaque, add the line #pragma opaque.";
    }
    if (shader.unknown_uniforms.empty()) return {};
    return fmt::format(
        "Its picture is black, and it reads uniforms that Vitrine does not know, "
        "which are 0 until you set them: {}.",
        fmt::join(shader.unknown_uniforms, ", "));
}

}  // namespace vitrine
