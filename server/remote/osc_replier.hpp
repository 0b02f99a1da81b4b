#pragma once

#include <thread>

#include "live/live_show.hpp"

namespace vitrine {

struct OscDestination {
    std::string host;
    int port = 0;
};

/// Reads HOST:PORT. Throws a Problem (WrongValue).
OscDestination parse_osc_destination(const std::string& text);

/// Sends a desk all of the show's values over UDP, and then each as it changes, on a thread of its
/// own, until it is destroyed.
class OscReplier {
public:
    OscReplier(OscDestination destination, LiveShow& live, ChangeFeed& changes);

private:
    void run(const std::stop_token& stop);

    const OscDestination destination_;
    LiveShow& live_;
    ChangeFeed& changes_;
    std::jthread thread_;
};

}  // namespace vitrine
