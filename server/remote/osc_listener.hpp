#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "show/desk_address.hpp"

namespace vitrine {

/// Receives OSC over UDP on a thread of its own, until it is destroyed.
class OscListener {
public:
    /// Called on that thread for each message, in order. A bundle's time tag is ignored. What it
    /// throws is logged with the address, at a limited rate, as malformed packets are.
    using Callback =
        std::function<void(const std::string& address, const std::vector<DeskValue>& values)>;

    /// Takes the port, or any free one for 0, on this host alone. Throws a Problem if it cannot.
    OscListener(const std::string& host, int port, Callback callback);
    ~OscListener();

    int port() const;

private:
    class Receiver;
    std::unique_ptr<Receiver> receiver_;
};

}  // namespace vitrine
