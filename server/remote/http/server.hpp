#pragma once

#include <memory>
#include <string>
#include <vector>

#include "remote/http/route.hpp"

namespace vitrine::http {

/// Serves a table of routes, with a thread for each open connection.
class Server {
public:
    /// Takes the port, or any free one for 0. Throws a Problem if it cannot. Clients that connect
    /// before `start` wait.
    Server(const std::string& host, int port, const Limits& limits = {});
    ~Server();

    int port() const;

    /// Returns at once. Call it once.
    void start(std::vector<Route> routes, GateFunction gate);

    /// Closes every connection, requests `Request::stopping`, and waits for the handlers and
    /// streams to return. The destructor does the same.
    void stop();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace vitrine::http
