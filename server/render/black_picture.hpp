#pragma once

#include "render/offline_renderer.hpp"

namespace vitrine {

/// A notice for a shader whose `picture`, drawn at `time`, is all black because of its alpha or of
/// uniforms that nothing feeds. Otherwise nothing. It may draw more frames.
std::string explain_black(Pulse& pulse, const EffectFiles& files, const EffectInfo& info,
                          const Picture& picture, double time);

}  // namespace vitrine
