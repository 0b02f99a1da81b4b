#pragma once

// Turns what a desk sends into the commands that the API takes.

#include <variant>

#include "show/change.hpp"

namespace vitrine {

/// Every numeric type is a finite double, and a 32-bit 0.1 is 0.1. An impulse is `true`; a nil is
/// left out.
using DeskValue = std::variant<double, bool, std::string>;

/// Whether a message is a button's release, which fires nothing.
bool is_release(const std::vector<DeskValue>& values);

/// What stands between its slashes.
std::vector<std::string> address_steps(const std::string& address);

/// Applies a message whose address starts with /layers/ or /output/. Throws a Problem for any
/// other, and for a wrong value.
void apply_address(Show& show, const std::string& address, const std::vector<DeskValue>& values,
                   Context& context);

}  // namespace vitrine
