#pragma once

#include <stdexcept>
#include <string>

namespace vitrine {

/// Why something was refused. The numbers are the HTTP statuses that the API answers with.
enum class Cause {
    Malformed = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    WrongMethod = 405,
    Conflict = 409,
    Stale = 412,
    TooLarge = 413,
    WrongValue = 422,
    TooFast = 429,
    Internal = 500,
    Busy = 503,
    NoStorage = 507,
};

/// A failure in the world, as opposed to a bug. `what()` is written for the user: it names the
/// cause and, where there is one, the cure.
class Problem : public std::runtime_error {
public:
    Problem(Cause cause, const std::string& detail) : std::runtime_error(detail), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

}  // namespace vitrine
