#pragma once

// The Show: all of the state, as a plain value.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "show/binding.hpp"
#include "show/effect.hpp"
#include "show/glide.hpp"
#include "show/properties.hpp"
#include "show/speakers.hpp"

namespace vitrine {

inline constexpr std::size_t max_layers = 16;
inline constexpr double max_fade_seconds = 3600;
inline constexpr double max_time = 1e10;
inline constexpr double max_speed = 10;

/// By parameter id.
using Values = std::map<std::string, Value>;

/// What a person has set on a layer.
struct LayerSettings {
    std::string id;
    std::string effect;
    /// By effect id, as they were set. They meet a declaration only when they are read, so a
    /// reloaded or missing effect changes nothing here.
    std::map<std::string, Values> values;
    Properties properties;
    /// By effect id; those of the properties are under the empty one.
    std::map<std::string, Bindings> bindings;

    /// Null if there is none.
    const Binding* binding(const std::string& owner, const std::string& id) const;

    bool enabled() const { return properties.is(Property::Enabled); }
    double weight() const { return enabled() ? properties.number(Property::Opacity) : 0; }
    bool operator==(const LayerSettings&) const = default;
};

/// Asks the renderer to fade from whatever the layer shows to what it is set to.
struct CrossFade {
    std::uint64_t serial = 0;  ///< a new number is a new request
    Span span;
    std::string transition;  ///< an effect's id, or empty to dissolve
    std::string from;        ///< a layer that is gone, whose picture this one starts from

    bool operator==(const CrossFade&) const = default;
};

/// What a value followed before its binding changed, and how long that still counts.
struct BindingFade {
    std::vector<Binding> earlier;  ///< one, or none for the value that is set
    Span span;

    bool operator==(const BindingFade&) const = default;
};

struct Layer : LayerSettings {
    std::vector<std::string> earlier;  ///< effects to fall back on, the latest first

    std::map<std::string, Glide> property_glides;  ///< by id, but for the opacity's
    // These four are by parameter id, for the present effect.
    std::map<std::string, Glide> glides;
    std::map<std::string, Motion> motions;
    std::map<std::string, double> starts;  ///< of images, on the show's clock; 0 if missing
    std::map<std::string, std::uint64_t> fired;
    double fired_since = 0;  ///< tells a renderer that skipped scenes that the count began anew

    std::map<std::string, std::map<std::string, BindingFade>> binding_fades;  ///< as `bindings`
    Glide weight_glide;
    Glide enabled_glide;  ///< the weight without the opacity, for when that is bound
    Blend earlier_blend = Blend::Normal;
    Span blend_span;
    CrossFade cross_fade;
    std::uint64_t instance =
        0;  ///< a new number starts the effect afresh, with the next cross-fade

    void forget_firings(double now) {
        fired.clear();
        fired_since = now;
    }
    bool operator==(const Layer&) const = default;
};

/// A layer that is gone from the show but still fading from the picture.
struct LeavingLayer {
    Layer layer;
    std::size_t index = 0;

    bool operator==(const LeavingLayer&) const = default;
};

struct Output {
    bool paused = false;
    double speed = 1;
    double time = 0;  ///< at the instant `at`
    double at = 0;
    std::uint64_t seeks = 0;
    double brightness = 1;
    bool blackout = false;
    bool standby = false;  ///< a blackout by the schedule, in which the monitor may sleep
    Glide level_glide;

    double running_speed() const { return paused ? 0 : speed; }
    double time_at(double now) const { return time + running_speed() * (now - at); }
    double level() const { return blackout ? 0 : brightness; }
    double level_at(double now) const { return level_glide.number_at(level(), now); }
    bool operator==(const Output&) const = default;
};

/// The beat runs in real time, whatever the show's speed, and stands still when the show does.
struct Tempo {
    double bpm = 120;
    double beats = 0;  ///< at the instant `at`
    double at = 0;

    double beats_at(const Output& output, double now) const {
        return beats + (output.running_speed() == 0 ? 0 : (now - at) * bpm / 60);
    }
    /// Goes on from `now` at another rate, moved by the least that puts a beat at `beat_instant`.
    Tempo at_rate(double new_bpm, std::optional<double> beat_instant, const Output& output,
                  double now) const;
    bool operator==(const Tempo&) const = default;
};

/// Where a drag was, in drag pixels from its start, at a time on its sender's clock.
struct TrackPoint {
    double time = 0;
    double x = 0;
    double y = 0;

    bool operator==(const TrackPoint&) const = default;
};

struct Pointer {
    double x = 0.5;
    double y = 0.5;
    bool present = false;
    bool down = false;
    std::uint64_t presses = 0;  ///< so that a tap between two frames is seen by one
    std::string layer;
    std::string owner;
    double heard = 0;
    double travelled = 0;           ///< since the press, in drag pixels
    std::vector<TrackPoint> track;  ///< the end of the drag, for a flick

    bool operator==(const Pointer&) const = default;
};

/// One of several presses on a layer that takes them all. It stays for a moment after its end, so
/// that a frame sees even the shortest.
struct Touch {
    std::uint64_t serial = 0;
    std::string layer;
    std::array<double, 2> start{};
    std::array<double, 2> at{};
    bool down = true;
    std::string owner;
    double heard = 0;

    bool operator==(const Touch&) const = default;
};

struct Show {
    std::uint64_t revision = 0;
    Output output;
    std::vector<Layer> layers;  ///< the bottom one first
    std::vector<LeavingLayer> leaving;
    Pointer pointer;
    std::vector<Touch> touches;
    std::uint64_t touch_count = 0;
    Tempo tempo;
    Speakers speakers;
    std::string preset;  ///< the one last recalled, until the layers have other effects

    const Layer* find(std::string_view id) const;
    /// Throws a Problem that lists the layers if there is no such one.
    const Layer& layer(std::string_view id) const;
    Layer& layer(std::string_view id);
    bool operator==(const Show&) const = default;
};

Show new_show(const std::string& effect, double now);

/// What a parameter is set to: the stored value as far as it fits, else the default.
Value setting(const LayerSettings& layer, const std::string& effect, const ParamSpec& spec);

struct LiveValue {
    Value value;
    double integral = 0;  ///< a rate's; for an image, the position that a video has reached
};

/// As they are at an instant. The opacity's glide is the layer's `weight_glide`.
Properties properties_at(const Layer& layer, double now);

/// Every parameter of the layer's effect as it is at an instant, in the declared order.
std::vector<LiveValue> values_at(const Layer& layer, const EffectInfo& info, const Output& output,
                                 double now);

/// The layers to draw, the bottom one first, those still leaving included.
std::vector<const Layer*> drawn_layers(const Show& show, double now);
/// Whether any value is on its way.
bool gliding(const Show& show, double now);

}  // namespace vitrine
