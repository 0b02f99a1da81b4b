#include "signals/midi.hpp"

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_midi(const Request& /*request*/, Midi& midi) {
    midi.listen();
    return json_reply(midi.json());
}

Response put_midi(const Request& request, Midi& midi) {
    midi.replace(json_body(request));
    return json_reply(midi.json());
}

}  // namespace

Endpoints midi_endpoints() {
    return {
        document({"GET", "/api/v1/midi", Audience::Owner, call<get_midi>},
                 {"listening", "ports", "last", "error"}),
        {"PUT", "/api/v1/midi", Audience::Owner, call<put_midi>},
    };
}

}  // namespace vitrine
