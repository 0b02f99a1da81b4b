#pragma once

#include "base/json.hpp"
#include "media/pipeline.hpp"

namespace vitrine {

/// As `GET /audio` gives them: the sound server's, or ALSA's where there is none.
Json list_sound_devices();

enum class SoundDirection { In, Out };

/// Adds the source or sink for a device's id, or for "default". Throws a Problem if it is not
/// there.
GstElement* add_sound_device(Pipeline& pipeline, SoundDirection direction, const std::string& id);

}  // namespace vitrine
