#include "midi/drivers.hpp"

#include <alsa/asoundlib.h>
#include <jack/jack.h>

#include <memory>
#include <string_view>

namespace vitrine {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

void silence_midi_drivers() {
    snd_lib_error_set_handler(ignore_alsa_error);
    jack_set_error_function([](const char*) {});
    jack_set_info_function([](const char*) {});
}

bool has_alsa_sequencer() {
    snd_seq_t* sequencer = nullptr;
    if (snd_seq_open(&sequencer, "default", SND_SEQ_OPEN_DUPLEX, SND_SEQ_NONBLOCK) < 0)
        return false;
    snd_seq_close(sequencer);
    return true;
}

JackWatch::JackWatch() : client_(jack_client_open("vitrine-watch", JackNoStartServer, nullptr)) {
    if (!client_) return;
    jack_on_shutdown(
        client_, [](void* self) { static_cast<JackWatch*>(self)->ended_ = true; }, this);
    jack_activate(client_);
}

JackWatch::~JackWatch() {
    if (client_) jack_client_close(client_);
}

bool JackWatch::is_physical(const std::string& port) const {
    const jack_port_t* found = jack_port_by_name(client_, port.c_str());
    return found && (jack_port_flags(found) & JackPortIsPhysical) != 0;
}

bool JackWatch::feeds(const std::string& port, const std::string& client) const {
    const jack_port_t* found = jack_port_by_name(client_, port.c_str());
    const std::unique_ptr<const char*, void (*)(void*)> others(
        found ? jack_port_get_all_connections(client_, found) : nullptr, jack_free);
    for (const char** other = others.get(); other && *other; ++other) {
        if (std::string_view(*other).starts_with(client)) return true;
    }
    return false;
}

}  // namespace vitrine
