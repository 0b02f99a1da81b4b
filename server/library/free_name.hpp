#pragma once

#include <string>

namespace vitrine {

/// What an upload does when its name is taken.
enum class WhenTaken { Replace, KeepBoth };

/// The name to store it under: `name`, or to keep both the first free one of "name 2", "name 3"...
std::string name_for_upload(const std::string& name, WhenTaken when_taken, const auto& is_taken) {
    std::string free = name;
    for (int number = 2; when_taken == WhenTaken::KeepBoth && is_taken(free); ++number) {
        free = name + ' ' + std::to_string(number);
    }
    return free;
}

}  // namespace vitrine
