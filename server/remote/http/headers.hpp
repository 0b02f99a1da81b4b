#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vitrine::http {

/// Equal but for the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

/// Without the spaces, tabs and line ends round it.
std::string_view trimmed(std::string_view text);

/// What precedes the first separator, or all of `text`, which is left holding what follows it.
std::string_view take_until(std::string_view& text, char separator);

/// The value for a reply's Date header.
std::string date_now();

/// Header fields, whose names ignore letter case. Control characters become spaces on the way in,
/// so no value can start a line of its own.
class Headers {
public:
    /// Replaces a field of the same name.
    void set(std::string_view name, std::string_view value);
    std::optional<std::string_view> get(std::string_view name) const;

    auto begin() const { return fields_.begin(); }
    auto end() const { return fields_.end(); }

private:
    std::vector<std::pair<std::string, std::string>> fields_;
};

}  // namespace vitrine::http
