#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "remote/http/request.hpp"

namespace vitrine {

/// The owner's and the guests' tokens, in tokens/ of the data folder. The server and
/// `vitrine token` each have one of these, and each sees at once what the other did. Any thread
/// may call it. A `role` here is Owner or Guest.
class Tokens {
public:
    /// Touches no file yet.
    explicit Tokens(const std::filesystem::path& data_folder);
    ~Tokens();

    /// For the server that holds the data folder: while this object lives, `token` (from --token)
    /// is the owner's, in other processes too, and the stored one rests. Throws a Problem for
    /// text that a header cannot carry.
    void override_owner(const std::string& token);

    /// The token that works now; made and stored if there is none.
    std::string get(http::Role role);

    /// A new token, which ends the old one. Throws a Problem (Conflict) for an overridden one.
    std::string replace(http::Role role);

    /// Stranger for a wrong token. Compares in constant time, and costs a stat call or two.
    http::Role role_of(std::string_view token);

    /// Opens a leader's files and nothing else. It is new at each start, and never stored.
    const std::string& followers_key() const { return followers_key_; }
    bool is_followers_key(std::string_view token) const;

private:
    struct State;
    std::unique_ptr<State> state_;
    std::string followers_key_;
};

}  // namespace vitrine
