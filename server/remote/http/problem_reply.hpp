#pragma once

#include <string>

#include "base/problem.hpp"
#include "remote/http/response.hpp"

namespace vitrine::http {

// Causes that only HTTP itself has.
inline constexpr Cause too_slow{408};
inline constexpr Cause target_too_long{414};
inline constexpr Cause unknown_encoding{415};
inline constexpr Cause head_too_large{431};

/// The problem as RFC 9457 has it.
Response problem_reply(const Problem& problem);

/// The same for the exception being handled. One that is no Problem is a bug: logged, and a 500.
Response current_problem_reply();

/// A whole reply as it goes on the wire, for a client whose request was never read.
std::string parting_words(const Problem& problem);

}  // namespace vitrine::http
