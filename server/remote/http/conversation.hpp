#pragma once

#include <semaphore>
#include <stop_token>
#include <vector>

#include "remote/http/connection.hpp"
#include "remote/http/route.hpp"

namespace vitrine::http {

/// What all the connections of a server share. Only the semaphore changes while they run.
struct Site {
    Limits limits;
    std::counting_semaphore<> upload_seats{static_cast<std::ptrdiff_t>(limits.uploads)};
    std::vector<Route> routes;
    GateFunction gate;
    std::stop_token stopping;
};

/// Answers a connection's requests until it ends. Throws nothing.
void converse(Connection& connection, Site& site);

}  // namespace vitrine::http
