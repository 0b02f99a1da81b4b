#pragma once

#include "render/offline_renderer.hpp"

namespace vitrine {

/// Throws a Problem if small frames show that one of `pixels` would be taken for a hang. Software
/// renderers cut an endless loop short, so that it passes a small trial and then stalls the
/// display. It goes by processor time, which neither other programs nor a GPU's work add to.
void require_bearable_frames(OfflineRenderer& offline, PictureSize tried, double pixels);

}  // namespace vitrine
