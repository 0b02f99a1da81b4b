#include <nlohmann/json.hpp>

#include "remote/routes/endpoints.hpp"
#include "remote/routes/exchange.hpp"
#include "signals/audio_settings.hpp"

namespace vitrine {
namespace {

Response read_audio_settings(const Request& /*request*/, AudioSettings& audio) {
    return json_reply(audio.json());
}

Response get_audio(const Request& request, AudioSettings& audio) {
    audio.find_devices();
    return read_audio_settings(request, audio);
}

Response patch_audio(const Request& request, AudioSettings& audio) {
    audio.patch(json_body(request));
    return json_reply(audio.json());
}

}  // namespace

Endpoints audio_endpoints() {
    return {
        document({"GET", "/api/v1/audio", Audience::Owner, call<get_audio>}, {"devices", "error"},
                 call<read_audio_settings>),
        {"PATCH", "/api/v1/audio", Audience::Owner, call<patch_audio>},
    };
}

}  // namespace vitrine
