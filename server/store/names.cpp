#include "store/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"

namespace vitrine {
namespace {

bool is_utf8(std::string_view text) {
    const Json json(text);
    return print_json(json) == json.dump(-1, ' ', false, Json::error_handler_t::ignore);
}

bool has_control_character(std::string_view text) {
    unsigned char before = 0;
    for (const unsigned char byte : text) {
        // U+0080 to U+009F are controls too.
        if (byte < 0x20 || byte == 0x7f || (before == 0xc2 && byte < 0xa0)) return true;
        before = byte;
    }
    return false;
}

/// Empty for a good name.
std::string name_fault(std::string_view name) {
    if (name.find_first_not_of(' ') == std::string_view::npos) return "be empty";
    if (name.size() > max_name_bytes) return fmt::format("be over {} bytes long", max_name_bytes);
    if (name.find('/') != std::string_view::npos) return "contain a slash";
    if (name.starts_with('.')) return "begin with a dot";
    if (!is_utf8(name)) return "be in another encoding than UTF-8";
    if (has_control_character(name)) return "contain a control character";
    return {};
}

}  // namespace

bool is_good_name(std::string_view name) {
    return name_fault(name).empty();
}

void check_name(std::string_view kind, std::string_view name) {
    const std::string fault = name_fault(name);
    if (fault.empty()) return;
    throw Problem(Cause::WrongValue, fmt::format("{} cannot be the name of {}: a name must not {}",
                                                 quote(name), kind, fault));
}

bool name_before(std::string_view one, std::string_view other) {
    const int order = ::strverscmp(lower_case(one).c_str(), lower_case(other).c_str());
    return order != 0 ? order < 0 : one < other;
}

}  // namespace vitrine
