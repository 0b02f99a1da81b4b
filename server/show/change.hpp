#pragma once

// Moves the Show to new settings that are known to be good, with no jump in what is in motion.

#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "show/show.hpp"

namespace vitrine {

struct TextCheck {
    std::string effect;
    std::string param;
    std::string text;

    auto operator<=>(const TextCheck&) const = default;
};

/// The effects and images that exist.
class Library {
public:
    virtual ~Library() = default;
    /// Null if there is no such effect or its declaration could not be read.
    virtual std::shared_ptr<const EffectInfo> effect(const std::string& id) const = 0;
    virtual bool can_show(const std::string& id) const = 0;
    /// What a layer draws when none of its own effects can be shown. May be empty.
    virtual std::string last_resort() const = 0;
    /// Throws a Problem that names `field` unless the effect can be shown.
    virtual void require_effect(const std::string& id, std::string_view field) const = 0;
    /// Throws a Problem that names `field` unless the image can serve a parameter of this type.
    virtual void require_image(const std::string& name, ParamType type,
                               std::string_view field) const = 0;
    /// What the effect has against a text, if anything.
    virtual std::string text_problem(const TextCheck& check) const = 0;
};

/// What a command is given besides the Show, and the effects that must have drawn once before its
/// result may stand.
struct Context {
    double now = 0;
    const Library& library;
    std::set<std::string> new_effects;
};

using Command = std::function<void(Show&, Context&)>;

struct Fade {
    double seconds = 0;
    std::string transition;
};

/// New settings for a layer, and the integrals that are to be set with them, by parameter id.
struct LayerTarget : LayerSettings {
    std::map<std::string, double> integrals;
    /// Images whose videos start again, even if they are set to what they were.
    std::set<std::string> restarts;
};

void move_layer(Layer& layer, const LayerTarget& target, const Fade& fade, const Output& output,
                const Context& context);
/// Layers that are not among the targets fade out, and new ones fade in. With a transition, they
/// are paired from the bottom up, and each pair goes through it.
void move_layers(Show& show, const std::vector<LayerTarget>& targets, const Fade& fade,
                 const Context& context);
/// Makes the layer's effect forget its earlier frames.
void restart_effect(Layer& layer, const Fade& fade, double now);
/// Sets one value at once, as a drag does.
void set_value(Show& show, Layer& layer, const std::string& effect, const std::string& param,
               const Value& value, const Context& context);

struct OutputTarget {
    std::optional<bool> paused;
    std::optional<double> time;
    std::optional<double> speed;
    std::optional<double> brightness;
    std::optional<bool> blackout;
};

void move_output(Show& show, const OutputTarget& target, double fade_seconds, double now);

/// Brings the motions in line with the declarations, after effects have come or been reloaded.
void follow_declarations(Show& show, const Context& context);

}  // namespace vitrine
