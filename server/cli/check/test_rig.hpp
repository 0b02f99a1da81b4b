#pragma once

#include "cli/check/gl_errors.hpp"
#include "render/running_effect.hpp"

namespace vitrine {

/// The canvas, and where on it the target lies, for a target that is only a part of it.
struct CanvasPart {
    PictureSize canvas;
    int x = 0;
    int y = 0;
};

/// One frame to ask of an effect. Parameters that it does not set are at their defaults.
struct Take {
    PictureSize size{96, 64};
    double time = 1;
    bool seek = false;
    Values values;
    Pointer pointer;
    std::optional<CanvasPart> part;
    /// The grey that the target holds beforehand, as it would hold another layer's picture.
    float stale = 0;
};

/// Where an effect is tried. Its calls go the way that the server's do, and are watched.
class TestRig {
public:
    /// One instance, made at its first frame. Its calls throw what the module throws.
    class Run {
    public:
        explicit Run(TestRig& rig) : rig_(rig), effect_(rig.runtime_, rig.effect_) {}

        /// Draws until the effect has caught up.
        void draw(const Take& take);
        Picture picture(const Take& take);
        /// At the pointer of the last take.
        PickedObject pick();

    private:
        TestRig& rig_;
        RunningEffect effect_;
        EffectArguments arguments_;
        Moment moment_;
    };

    /// Makes all of the host's own GL objects, so that any later one is the effect's.
    TestRig(Pulse& pulse, std::shared_ptr<LoadedEffect> effect, const Circumstances& now);

    const LoadedEffect& effect() const { return *effect_; }
    const EffectInfo& info() const { return effect_->module().info(); }
    const GlErrors& gl_errors() const { return gl_errors_; }

private:
    class WatchedModule;
    class WatchedInstance;

    Value sample_value(const ParamSpec& spec) const;
    EffectArguments arguments_for(const Take& take);

    EffectRuntime runtime_;
    std::shared_ptr<LoadedEffect> effect_;
    GlErrors gl_errors_;
    Scene scene_;
    Surface target_;
    std::optional<CanvasPart> part_;
};

/// The name of an image that does not exist, which an effect is given as one black pixel.
inline constexpr const char* missing_image = "@missing";

}  // namespace vitrine
