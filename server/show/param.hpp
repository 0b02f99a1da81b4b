#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json.hpp"

namespace vitrine {

using Numbers = std::vector<double>;
/// A parameter's value, in the shapes that its JSON has.
using Value = std::variant<bool, double, Numbers, std::string>;

/// Both are numbered as in the plugin ABI.
enum class ParamType {
    Float = 1,
    Int,
    Rate,
    Bool,
    Choice,
    Color,
    Point,
    Rotation,
    Text,
    Image,
    Environment,
    Trigger,
    Rect,  ///< only a layer has one
};
enum class ParamRole { None, View, Zoom, Pointer, Selection, Template };

inline constexpr std::size_t max_text_bytes = 256 * 1024;
/// The live source that holds whatever lies under a layer.
inline constexpr std::string_view below_image = "@below";
inline constexpr std::string_view guest_qr_image = "@guest-qr";
/// What stands before the name of a camera or a network stream.
inline constexpr std::string_view source_prefix = "@source/";

struct ChoiceOption {
    std::string value;
    std::string label;
    bool operator==(const ChoiceOption&) const = default;
};

struct ParamSpec {
    std::string id;
    ParamType type = ParamType::Float;
    Value initial;  ///< the default
    /// The range of a number (the first of each), of a point, or of a rectangle's corner and size.
    std::array<double, 2> min{0, 0};
    std::array<double, 2> max{1, 1};
    bool bounded = true;  ///< if not, any value is taken and no range is published
    double step = 0;
    double period = 0;
    ParamRole role = ParamRole::None;
    std::vector<ChoiceOption> options;
    std::string label;
    std::string description;
    std::string group;
    std::string unit;

    bool operator==(const ParamSpec&) const = default;
    bool follows_pointer() const { return role != ParamRole::None && role != ParamRole::Template; }
    bool names_image() const { return type == ParamType::Image || type == ParamType::Environment; }
};

std::string_view type_name(ParamType type);
std::string_view role_name(ParamRole role);
/// "Bulge radius" for "bulge_radius" or "bulgeRadius".
std::string label_from_id(std::string_view id);

/// Checks a user's value and puts it in its normal form, or throws a Problem naming `field`.
Value read_value(const ParamSpec& spec, const Json& json, std::string_view field);
/// Any JSON that some parameter could hold.
Value read_unchecked_value(const Json& json, std::string_view field);
Json value_json(const Value& value);

/// The closest that a value stored under an earlier declaration can come, if it can at all.
std::optional<Value> fit_value(const ParamSpec& spec, const Value& stored);
/// Whether it would be accepted as it is, in whichever of its forms.
bool is_allowed(const ParamSpec& spec, const Value& stored);

}  // namespace vitrine
