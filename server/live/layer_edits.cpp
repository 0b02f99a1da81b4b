#include "live/layer_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "show/stored.hpp"

namespace vitrine {
namespace {

constexpr double fader_rest_seconds = 1;
constexpr double gesture_rest_seconds = 600;

bool same_settings(const LayerSettings& one, const LayerSettings& other) {
    return one == other;
}

bool is_numeric(const Value& value) {
    return std::holds_alternative<double>(value) || std::holds_alternative<Numbers>(value);
}

/// The addresses of the numbers that differ, or none if anything else does.
std::vector<std::string> moved_numbers(const Show& before, const Show& after) {
    std::vector<std::string> moved;
    if (before.layers.size() != after.layers.size()) return {};
    for (std::size_t i = 0; i < after.layers.size(); ++i) {
        const LayerSettings& layer = after.layers[i];
        LayerSettings followed = before.layers[i];
        const auto follow = [&](Value& value, const Value& to, const std::string& name) {
            if (value == to || !is_numeric(to)) return;
            value = to;
            moved.push_back(fmt::format("{}/{}", layer.id, name));
        };
        for (std::size_t p = 0; p < property_count; ++p) {
            follow(followed.properties.values[p], layer.properties.values[p],
                   layer_properties()[p].id);
        }
        for (const auto& [effect, values] : layer.values) {
            for (const auto& [id, to] : values) {
                // No number equals this stand-in for a value that was not set.
                follow(followed.values[effect].try_emplace(id, std::string()).first->second, to,
                       "params/" + id);
            }
        }
        if (followed != layer) return {};
    }
    return moved;
}

}  // namespace

void LayerEdits::note(const Show& before, const Show& after, std::string gesture, double now) {
    if (std::ranges::equal(before.layers, after.layers, same_settings)) return;
    if (gesture.empty() && before.pointer != after.pointer)
        gesture = fmt::format("press {}", after.pointer.presses);
    const std::vector<std::string> keys =
        gesture.empty() ? moved_numbers(before, after) : std::vector{"gesture " + gesture};
    if (keys.empty() || history_.newest() != noted_) moving_.clear();
    std::erase_if(moving_, [now](const auto& moved) {
        const bool is_gesture = moved.first.starts_with("gesture ");
        return now - moved.second > (is_gesture ? gesture_rest_seconds : fader_rest_seconds);
    });
    const bool goes_on = !keys.empty() && std::ranges::all_of(keys, [this](const std::string& key) {
        return moving_.contains(key);
    });
    for (const std::string& key : keys) {
        moving_[key] = now;
    }
    if (goes_on) return;

    const char* label = after.layers.size() > before.layers.size()   ? "adding to"
                        : after.layers.size() < before.layers.size() ? "removing from"
                                                                     : changing_label;
    noted_ = history_.note(
        {.subject = Change::Subject::Layers,
         .label = label,
         .state = std::make_shared<const Json>(stored_show(before, now).at("layers"))});
}

}  // namespace vitrine
