#pragma once

#include <array>
#include <string_view>

#include "show/param.hpp"

namespace vitrine {

/// What a layer has of its own, whichever effect it draws. Each is declared once, as a parameter
/// is: requests, replies, stored files and desks' addresses follow from `layer_properties`.
enum class Property { Opacity, Blend, Enabled, Rect, Angle, Pinned, Volume, Loop };
inline constexpr std::size_t property_count = 8;

/// In the order of Property.
const std::array<ParamSpec, property_count>& layer_properties();
/// Null if none has this id.
const ParamSpec* find_property(std::string_view id);
/// The output's fields, declared in the same way.
const std::array<ParamSpec, 5>& output_properties();

enum class Blend { Normal, Add, Multiply, Screen, Lighten, Difference };
inline constexpr std::array<std::string_view, 6> blend_names{"normal", "add",     "multiply",
                                                             "screen", "lighten", "difference"};

/// A checked value for each property.
struct Properties {
    std::array<Value, property_count> values;

    /// The defaults.
    Properties();

    Value& operator[](Property which) { return values.at(static_cast<std::size_t>(which)); }
    const Value& operator[](Property which) const {
        return values.at(static_cast<std::size_t>(which));
    }
    double number(Property which) const { return std::get<double>((*this)[which]); }
    bool is(Property which) const { return std::get<bool>((*this)[which]); }
    Blend blend() const;

    /// Takes those that `object` has. Throws a Problem that names `prefix` and the id.
    void read(const Json& object, const std::string& prefix);
    void write(Json& object) const;
    /// Takes out of a written object what is at its default and was not in format 1.
    void drop_new_defaults(Json& object) const;

    bool operator==(const Properties&) const = default;
};

/// Throws a Problem unless `json` is an object with no keys but the properties' and `others`.
void expect_layer_object(const Json& json, std::string_view field,
                         std::vector<std::string_view> others);

}  // namespace vitrine
