#pragma once

#include <string_view>

#include "show/desk_address.hpp"

namespace vitrine {

struct OscMessage {
    std::string address;
    std::vector<DeskValue> values;
};

/// An array's members count as arguments, and a colour as four numbers from 0 to 1. The values end
/// before an argument of no use, such as a blob. Throws a Problem.
OscMessage read_osc_message(std::string_view packet);

}  // namespace vitrine
