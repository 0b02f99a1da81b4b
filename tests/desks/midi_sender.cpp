// midi_sender NAME: the JACK port NAME:out. Each line of input is a message, as decimal bytes.

#include <jack/jack.h>
#include <jack/midiport.h>

#include <iostream>
#include <iterator>
#include <mutex>
#include <sstream>
#include <vector>

namespace {

struct Sender {
    jack_port_t* port = nullptr;
    std::mutex mutex;
    std::vector<std::vector<jack_midi_data_t>> waiting;
};

int send_waiting(jack_nframes_t frames, void* argument) {
    auto& sender = *static_cast<Sender*>(argument);
    void* buffer = jack_port_get_buffer(sender.port, frames);
    jack_midi_clear_buffer(buffer);
    const std::lock_guard lock(sender.mutex);
    for (const auto& message : sender.waiting) {
        jack_midi_event_write(buffer, 0, message.data(), message.size());
    }
    sender.waiting.clear();
    return 0;
}

}  // namespace

int main(int count, char** words) {
    jack_client_t* client =
        count == 2 ? jack_client_open(words[1], JackNoStartServer, nullptr) : nullptr;
    if (!client) return 1;
    Sender sender;
    sender.port = jack_port_register(client, "out", JACK_DEFAULT_MIDI_TYPE, JackPortIsOutput, 0);
    jack_set_process_callback(client, send_waiting, &sender);
    jack_activate(client);
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream bytes(line);
        const std::lock_guard lock(sender.mutex);
        sender.waiting.emplace_back(std::istream_iterator<int>(bytes),
                                    std::istream_iterator<int>());
    }
    jack_client_close(client);
}
