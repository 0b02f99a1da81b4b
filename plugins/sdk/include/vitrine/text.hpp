#pragma once

// Text in any script and font, as pixels. text.h says what each field means.

#include <vitrine/text.h>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
#include <vitrine/host.hpp>

namespace vitrine {

enum class Align : uint32_t {
    Left = VITRINE_TEXT_LEFT,
    Center = VITRINE_TEXT_CENTER,
    Right = VITRINE_TEXT_RIGHT,
};

/// A text, shaped and broken into lines. Keep it, and what it paints, for as long as it is `of`
/// what you want to show.
class TextLayout {
public:
    struct Spec {
        std::string text;
        std::string font;
        double font_size = 16;
        double max_width = 0;
        double max_height = 0;
        Align align = Align::Left;

        bool operator==(const Spec&) const = default;
    };

    explicit TextLayout(Spec spec) : spec_(std::move(spec)) {
        const vitrine_text_spec raw{.size = sizeof raw,
                                    .align = static_cast<uint32_t>(spec_.align),
                                    .text = spec_.text.c_str(),
                                    .font = spec_.font.c_str(),
                                    .font_size = spec_.font_size,
                                    .max_width = spec_.max_width,
                                    .max_height = spec_.max_height};
        layout_.reset(extension().lay_out(host(), &raw, &metrics_));
        if (!layout_) throw std::runtime_error("the text could not be laid out");
    }

    /// False if the spec is another, or the fonts have changed since.
    bool of(const Spec& spec) const {
        return spec == spec_ && fonts_ == extension().fonts_version(host());
    }

    double font_size() const { return metrics_.font_size; }
    glm::dvec2 size() const { return {metrics_.width, metrics_.height}; }
    /// The corners of what is painted, from the box's bottom left.
    glm::dvec2 ink_min() const { return {metrics_.ink[0], metrics_.ink[1]}; }
    glm::dvec2 ink_max() const { return {metrics_.ink[2], metrics_.ink[3]}; }
    bool font_missing() const { return metrics_.flags & VITRINE_TEXT_FONT_MISSING; }
    bool cut() const { return metrics_.flags & VITRINE_TEXT_CUT; }
    bool right_to_left() const { return metrics_.flags & VITRINE_TEXT_RIGHT_TO_LEFT; }

    /// The area of `size` whose bottom left lies at `from`, as glTexImage2D takes GL_RGBA bytes.
    std::vector<uint8_t> paint(glm::dvec2 from, glm::ivec2 size, glm::vec4 color) const {
        std::vector<uint8_t> pixels(std::size_t{4} * size.x * size.y);
        const vitrine_text_area area{.size = sizeof area,
                                     .width = size.x,
                                     .height = size.y,
                                     .x = from.x,
                                     .y = from.y,
                                     .color = {color.r, color.g, color.b, color.a},
                                     .pixels = pixels.data()};
        if (!extension().paint(host(), layout_.get(), &area)) {
            throw std::runtime_error("the text could not be painted");
        }
        return pixels;
    }

private:
    static const vitrine_text_extension& extension() {
        const void* found = host()->get_extension(host(), VITRINE_TEXT_EXTENSION);
        if (!found) throw std::runtime_error("this Vitrine is too old to draw text");
        return *static_cast<const vitrine_text_extension*>(found);
    }

    struct Release {
        void operator()(vitrine_text_layout* layout) const { extension().release(host(), layout); }
    };

    Spec spec_;
    uint64_t fonts_ = extension().fonts_version(host());
    vitrine_text_metrics metrics_{.size = sizeof metrics_};
    std::unique_ptr<vitrine_text_layout, Release> layout_;
};

}  // namespace vitrine
