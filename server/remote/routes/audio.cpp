#include <nlohmann/json.hpp>

#include "remote/routes/endpoints.hpp"
#include "remote/routes/exchange.hpp"
#include "signals/audio_settings.hpp"

namespace vitrine {
namespace {

Response get_audio(const Request& /*request*/, AudioSettings& audio) {
    audio.find_devices();
    return json_reply(audio.json());
}

Response patch_audio(const Request& request, AudioSettings& audio) {
    audio.patch(json_body(request));
    return json_reply(audio.json());
}

}  // namespace

Endpoints audio_endpoints() {
    return {
        {"GET", "/api/v1/audio", Audience::Owner, call<get_audio>},
        {"PATCH", "/api/v1/audio", Audience::Owner, call<patch_audio>},
    };
}

}  // namespace vitrine
