#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace vitrine {

using Json = nlohmann::json;

/// Deeper documents are refused: copying or printing one would overflow the stack.
inline constexpr int max_json_depth = 64;

/// Takes a byte-order mark and comments. Throws a Problem that says where the text goes wrong.
Json parse_json(std::string_view text);

/// Never throws: bytes that are not UTF-8 become U+FFFD. A negative indent gives one line.
std::string print_json(const Json& json, int indent = -1);

/// A user's value or name, quoted and cut short, for a message.
std::string excerpt(const Json& json);
std::string quote(std::string_view text);

// Strict readers. Each throws a Problem (WrongValue) that names `field` and what it allows.

[[noreturn]] void refuse(std::string_view field, std::string_view allowed, const Json& given);
/// An object with no keys but these.
void expect_object(const Json& json, std::string_view field,
                   const std::vector<std::string_view>& keys);
/// The member `key` of an object, which must be there.
const Json& required(const Json& object, std::string_view field, const char* key);
/// The member `key` of an object, or null.
const Json* member(const Json& object, const char* key);
double read_number(const Json& json, std::string_view field, double min, double max);
int read_int(const Json& json, std::string_view field, int min, int max);
bool read_bool(const Json& json, std::string_view field);
const std::string& read_string(const Json& json, std::string_view field);

/// A number that prints with no fraction when it has none.
Json plain_number(double number);
/// Null for an empty text.
Json text_or_null(const std::string& text);

template <typename Type>
concept Whole = std::is_enum_v<Type> ||(std::is_integral_v<Type> && !std::is_same_v<Type, bool>);

void put_whole(Json& json, std::uint64_t bits, bool negative);
std::uint64_t take_whole(const Json& json);

}  // namespace vitrine

/// The library would cast any number to a whole one, which for such as 1e300 is undefined.
template <vitrine::Whole Type>
struct nlohmann::adl_serializer<Type> {
    static void to_json(json& out, Type number) {
        vitrine::put_whole(out, static_cast<std::uint64_t>(number), number < Type{});
    }
    static void from_json(const json& in, Type& number) {
        number = static_cast<Type>(vitrine::take_whole(in));
    }
};
