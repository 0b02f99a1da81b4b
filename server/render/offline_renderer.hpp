#pragma once

#include "link/signal_table.hpp"
#include "render/compositor.hpp"

namespace vitrine {

/// Draws one effect or a scene, with no server and on the caller's clock. Needs a current GL
/// context.
class OfflineRenderer {
public:
    /// Throws a Problem if the effect does not load. `id` is for the pulse's marks.
    OfflineRenderer(Pulse& pulse, const std::string& id, EffectFiles files, Mapping mapping);
    /// The scene is paused. With no one effect to speak of, only `draw` may be called.
    OfflineRenderer(Pulse& pulse, Scene scene);

    const EffectInfo& info() const { return effect_->module().info(); }

    /// Checks the value as the API does, and throws a Problem if it is wrong. An image or an
    /// environment is a built-in name or a path.
    void set(const std::string& param, const Json& value);
    /// Gives a filter something to filter, and a transition a halfway mixture.
    void set_sample_inputs();
    /// Spares the time to load any image.
    void leave_images_black() { scene_.images.clear(); }

    /// Empty until the caller fills it. Its instants are the frames' times.
    SignalTable& signals();

    /// Draws until the picture is whole. Throws the Problem or EffectFault of an effect that fails.
    const Surface& draw(double time, PictureSize size);
    /// Has the driver compile what a display of this size needs in order to show the effect with
    /// these values, by id. An image that is not built in is replaced by the default.
    void warm_up(const Json& values, PictureSize size);

private:
    void use_image(const ParamSpec& spec, const std::string& source);
    void draw_briefly(const Layer& layer, Moment moment, const Surface& target);

    Scene scene_;
    std::unique_ptr<SignalTable> signals_;
    EffectRuntime runtime_;
    std::shared_ptr<LoadedEffect> effect_;
    Compositor compositor_;
    std::exception_ptr failure_;
};

}  // namespace vitrine
