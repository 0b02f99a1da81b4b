#include "render/screen_painter.hpp"

#include <spdlog/spdlog.h>

namespace vitrine {
namespace {

class ScreenUniforms {
public:
    explicit ScreenUniforms(GLuint program) : program_(program) {}

    GLint at(const char* name) const { return glGetUniformLocation(program_, name); }
    void set(const char* name, const std::array<double, 4>& numbers) const {
        glUniform4fv(at(name), 1, floats(numbers).data());
    }
    void set_map(const char* name, const ScreenGeometry::Map& map) const {
        glUniformMatrix3fv(at(name), 1, GL_FALSE, floats(map).data());
    }

private:
    template <std::size_t Count>
    static std::array<float, Count> floats(const std::array<double, Count>& numbers) {
        std::array<float, Count> narrow{};
        std::ranges::transform(numbers, narrow.begin(),
                               [](double number) { return static_cast<float>(number); });
        return narrow;
    }

    GLuint program_;
};

bool is_warped(const ScreenSettings& screen) {
    return screen.corners.value_or(square_corners) != square_corners;
}

}  // namespace

bool ScreenPainter::follow(const FrameInputs& frame, const PixelRect& part) {
    layout_ = frame.scene.screens;
    canvas_ = frame.canvas;
    part_ = part;
    level_ = frame.scene.show.output.level_at(frame.instant);
    masks_.resize(layout_.screens.size());
    bool ready = true;
    for (std::size_t i = 0; i < masks_.size(); ++i) {
        const ScreenSettings& screen = layout_.screens[i];
        const auto image = frame.scene.images.find(screen.mask);
        if (image == frame.scene.images.end() || !is_still(image->second.kind)) {
            masks_[i].reset();
            continue;
        }
        const PictureSize size = screen.size ? turned(*screen.size, screen.rotate)
                                             : region_pixels(screen.region, canvas_).size();
        const auto mask = runtime_.sources.get({image->second, false, {}, size.width, size.height});
        if (!mask->update({}, size)) {
            ready = false;
        } else if (std::exchange(masks_[i], mask) != mask && !mask->error().empty()) {
            spdlog::error("the mask of screen {}: {}", i + 1, mask->error());
        }
    }
    return ready;
}

void ScreenPainter::paint(std::size_t screen, PictureSize size) {
    // A window can come before the first frame of the layout that has it.
    if (screen >= layout_.screens.size()) return glClear(GL_COLOR_BUFFER_BIT);
    const ScreenSettings& settings = layout_.screens[screen];
    const ScreenGeometry geometry(settings, canvas_, size);
    const PixelRect& to = geometry.area;
    const bool shaded = settings.rotate != 0 || to.size() != geometry.region.size() ||
                        is_warped(settings) || settings.blend.any() || masks_[screen] ||
                        layout_.grid;
    // Mesa notices a window's new size at a clear or a blit, but not at a draw like the last one.
    if (shaded || to.size() != size) glClear(GL_COLOR_BUFFER_BIT);
    if (shaded) return shade(screen, geometry);
    const PixelRect from = geometry.region.moved(-part_.x, -part_.y);
    drawn_.bind_for_reading();
    glBlitFramebuffer(from.x, from.y, from.right(), from.top(), to.x, to.y, to.right(), to.top(),
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void ScreenPainter::shade(std::size_t screen, const ScreenGeometry& geometry) {
    const ScreenSettings& settings = layout_.screens[screen];
    const auto define = [](const char* macro, bool wanted) {
        return wanted ? fmt::format("#define {}\n", macro) : std::string();
    };
    const GLuint program = runtime_.passes.use(
        "screen.frag", define("WARP", is_warped(settings)) + define("BLEND", settings.blend.any()) +
                           define("MASK", masks_[screen] != nullptr) +
                           define("GRID", layout_.grid));
    const ScreenUniforms uniforms(program);
    const PixelRect& region = geometry.region;
    const double width = part_.width;
    const double height = part_.height;
    uniforms.set("region", {(region.x - part_.x) / width, (region.top() - part_.y) / height,
                            region.width / width, -region.height / height});
    uniforms.set_map("to_region", geometry.to_region);
    uniforms.set("shares", settings.blend.shares);
    glUniform1f(uniforms.at("gamma"), static_cast<float>(settings.blend.gamma));
    if (masks_[screen]) {
        glActiveTexture(GL_TEXTURE1);
        masks_[screen]->texture({});
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glActiveTexture(GL_TEXTURE0);
        glUniform1i(uniforms.at("mask"), 1);
        uniforms.set_map("to_upright", geometry.to_upright);
    }
    if (layout_.grid) {
        glUniform2f(uniforms.at("canvas"), static_cast<float>(canvas_.width),
                    static_cast<float>(canvas_.height));
        uniforms.set("region_pixels", {1.0 * region.x, 1.0 * canvas_.height - region.top(),
                                       1.0 * region.width, 1.0 * region.height});
        glUniform1i(uniforms.at("number"), static_cast<int>(screen + 1));
    }
    glViewport(geometry.area.x, geometry.area.y, geometry.area.width, geometry.area.height);
    runtime_.passes.draw(program, &drawn_, nullptr, level_);
}

}  // namespace vitrine
