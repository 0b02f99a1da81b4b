#include "show/signals.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace vitrine {

void check_signal_name(std::string_view name, std::string_view field) {
    if (name.empty() || name.size() > max_signal_name ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != name.npos) {
        refuse(field, fmt::format("1 to {} of a-z, 0-9, '_', '-' and '.'", max_signal_name), name);
    }
}

bool is_built_in_signal(std::string_view name) {
    return name.starts_with("audio.") || name.starts_with("tempo.") || name.starts_with("clock.");
}

}  // namespace vitrine
