#pragma once

#include <string>
#include <string_view>

#include "remote/access/tokens.hpp"
#include "remote/http/route.hpp"

namespace vitrine {

/// How the server was asked to face the network.
struct Exposure {
    std::string host = "127.0.0.1";
    /// Empty for none. The proxy strips its path, so only its origin matters to the gate.
    std::string public_url;
    bool token_given = false;
};

/// Decides who may ask for what. Any thread may call it.
class Gate {
public:
    /// Throws a Problem for a public URL that is none.
    Gate(const Exposure& exposure, Tokens& tokens);

    bool token_required() const { return token_required_; }

    /// An http::GateFunction: sets the request's role and token, or throws a Problem (401, 403).
    /// Where no token is required, everyone is the owner. Behind a proxy it corrects the peer.
    void admit(http::Request& request, const http::Route* route) const;

    /// Whether an admitted request's token has not been replaced since. Cheap enough for a stream
    /// to ask before each frame.
    bool holds(std::string_view token) const;

private:
    void check_origin(const http::Request& request) const;

    Tokens& tokens_;
    std::string public_origin_;
    bool token_required_;
};

}  // namespace vitrine
