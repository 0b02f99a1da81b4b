#include <optional>
#include <vitrine/effect.hpp>
#include <vitrine/savings.hpp>

#include "placeholders.hpp"
#include "still.hpp"
#include "ticker.hpp"

struct TextParams {
    vitrine::Text text{
        "text",
        {.value = "Your text here",
         .role = vitrine::Role::Template,
         .description =
             "What to show. {clock:%H:%M} is the time, and {power:.1f} the signal power."}};
    vitrine::Text font{
        "font",
        {.value = "sans-serif",
         .description = "An uploaded font's name or a family, perhaps with Bold or Italic."}};
    vitrine::Float size{
        "size",
        {.value = 0.5,
         .min = 0.01,
         .description = "The font's size, as a share of the layer's height. It shrinks to fit."}};
    vitrine::Color color{"color",
                         {.label = "Colour", .description = "Of the letters. Emoji keep theirs."}};
    vitrine::Choice align{"align",
                          {.value = "center",
                           .options = {{"left"}, {"center", "Centre"}, {"right"}},
                           .description = "Where the lines stand in the layer."}};
    vitrine::Float shadow{
        "shadow",
        {.value = 0.6, .description = "How dark a shadow sets it off from what lies below."}};
    vitrine::Rate scroll{
        "scroll",
        {.min = -1,
         .unit = "widths/s",
         .description = "Makes it a ticker: one line that moves the way it is read."}};
};

class TextEffect {
public:
    void render(const vitrine::Frame& frame, const TextParams& params) {
        const bool scrolls = params.scroll.value() != 0;
        const Look look{params.color.value(), params.shadow, frame.canvas(), frame.origin(),
                        frame.size()};
        const bool laid_out = lay_out(frame, params, scrolls);
        if (!laid_out && vitrine::keep_picture()) return;
        if (std::exchange(look_, look) != look || laid_out) {
            still_.reset();
            if (ticker_) ticker_->forget_tiles();
        }
        if (scrolls) {
            draw_ticker(frame, params);
        } else {
            draw_still(frame, params);
        }
    }

private:
    /// What the pixels depend on, beside the layout.
    struct Look {
        glm::vec4 color{};
        float shadow = 0;
        glm::ivec2 canvas{}, origin{}, size{};

        bool operator==(const Look&) const = default;
    };

    /// Room at the layer's edges for the shadow, and for letters that lean out.
    static double margin(const vitrine::Frame& frame, const TextParams& params) {
        const glm::dvec2 canvas(frame.canvas());
        return std::min(0.1 * params.size.value() * canvas.y, 0.03 * canvas.x);
    }

    /// Returns whether the layout is new.
    bool lay_out(const vitrine::Frame& frame, const TextParams& params, bool scrolls) {
        Expanded expanded = expand_placeholders(params.text.value(), std::time(nullptr));
        spec_.text = std::move(expanded.text);
        if (std::exchange(problem_, expanded.problem) != expanded.problem && !problem_.empty()) {
            params.text.report(problem_);
        }
        const glm::dvec2 room = glm::dvec2(frame.canvas()) - 2 * margin(frame, params);
        spec_.font = params.font.value();
        spec_.font_size = params.size.value() * frame.canvas().y;
        spec_.max_width = scrolls ? 0 : room.x;
        spec_.max_height = room.y;
        spec_.align = static_cast<vitrine::Align>(params.align.index());
        if (layout_ && layout_->of(spec_)) return false;

        layout_ = vitrine::TextLayout(spec_);
        if (layout_->font_missing()) {
            const std::string name =
                spec_.font.size() > 100 ? "of that name" : '"' + spec_.font + '"';
            params.font.report("there is no font " + name +
                               ", so the default one stands in; upload or install it");
        }
        if (layout_->cut()) params.text.report("the text is too long, so its end is left out");
        return true;
    }

    Lettering lettering(const vitrine::Frame& frame, const TextParams& params, double x) const {
        return {*layout_,
                {x, (frame.canvas().y - layout_->size().y) / 2},
                params.color.value(),
                {layout_->font_size(), params.shadow}};
    }

    void draw_still(const vitrine::Frame& frame, const TextParams& params) {
        ticker_.reset();
        if (!still_) {
            const double spare = spec_.max_width - layout_->size().x;
            const double x = margin(frame, params) + spare * params.align.index() / 2;
            still_.emplace(frame, lettering(frame, params, x));
        }
        still_->draw(frame);
    }

    void draw_ticker(const vitrine::Frame& frame, const TextParams& params) {
        if (!ticker_) ticker_.emplace();
        const double gap = std::max(2 * layout_->font_size(), 16.0);
        const double lap = std::ceil(layout_->size().x + gap);
        const Lettering line = lettering(frame, params, gap / 2);
        // At the start, the line's beginning is at the edge where reading begins.
        const double widths =
            layout_->right_to_left() ? -1 - params.scroll.integral() : params.scroll.integral();
        ticker_->draw(frame, line, lap, widths);
    }

    std::string problem_;
    vitrine::TextLayout::Spec spec_;
    std::optional<vitrine::TextLayout> layout_;
    Look look_;
    std::optional<Still> still_;
    std::optional<Ticker> ticker_;
};

VITRINE_EFFECT(TextEffect, TextParams, .id = "text", .name = "Text",
               .description = "Words in any script: a title, a clock, live values or a ticker.",
               .covers = true)
