#include "render/screen_output.hpp"

#include <spdlog/spdlog.h>

#include "image/scale.hpp"
#include "render/gl_state.hpp"

namespace vitrine {

ScreenOutput::ScreenOutput(Display& display, EffectRuntime& runtime, const Compositor& compositor,
                           int rotate)
    : display_(display),
      compositor_(compositor),
      painter_(runtime, compositor.output()),
      max_side_(std::min(gl_max_target_side(), max_canvas_side)),
      layout_(plain_layout(rotate)) {}

bool ScreenOutput::arrange(const ScreenLayout& layout) {
    if (layout == layout_) return false;
    ScreenLayout possible = layout;
    // The file may have come from another machine.
    if (layout.canvas) possible.canvas = fit_within(*layout.canvas, max_side_);
    if (possible.canvas != layout.canvas && layout.canvas != layout_.canvas) {
        spdlog::warn("the canvas is past this GPU's limit, so it is drawn at {}x{}",
                     possible.canvas->width, possible.canvas->height);
    }
    layout_ = layout;
    whole_until_ = 0;
    display_.arrange(possible);
    return true;
}

PixelRect ScreenOutput::part_needed(double now) const {
    const PictureSize canvas = display_.size();
    return now < whole_until_ ? PixelRect::all_of(canvas) : covered_part(layout_, canvas);
}

bool ScreenOutput::want_whole_canvas(double now) {
    // A preview asks again and again, and each change of size costs effects their buffers.
    constexpr double lingering_seconds = 2;
    whole_until_ = now + lingering_seconds;
    return compositor_.place().rect.size() == compositor_.place().canvas;
}

void ScreenOutput::present() {
    display_.present(
        [this](std::size_t screen, PictureSize size) { painter_.paint(screen, size); });
}

const Surface& ScreenOutput::picture_of(std::size_t screen) {
    const auto [width, height] = state_of(screen).size;
    picture_.resize(fit_within({width, height}, max_side_));
    picture_.bind();
    painter_.paint(screen, picture_.size());
    return picture_;
}

ScreenState ScreenOutput::state_of(std::size_t screen) const {
    const ScreenSettings& settings = layout_.screens.at(screen);
    const PictureSize own = settings.size.value_or(
        turned(region_pixels(settings.region, display_.size()).size(), settings.rotate));
    const std::optional<ScreenState> window = display_.window_of(screen);
    ScreenState state = window.value_or(ScreenState{});
    if (!window || settings.size) state.size = {own.width, own.height};
    return state;
}

ScreensState ScreenOutput::state() const {
    const PictureSize canvas = display_.size();
    const auto& [drawn_canvas, drawn] = compositor_.place();
    ScreensState state{{canvas.width, canvas.height},
                       {drawn.x, drawn_canvas.height - drawn.top(), drawn.width, drawn.height},
                       max_side_,
                       display_.monitors()};
    for (std::size_t screen = 0; screen < layout_.screens.size(); ++screen) {
        state.screens.push_back(state_of(screen));
    }
    return state;
}

}  // namespace vitrine
