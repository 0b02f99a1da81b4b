#include "render/software_passes.hpp"

#include "image/blend.hpp"

namespace vitrine {
namespace {

/// Writes what `make` gives for each strip of the area. A strip stays in the processor's cache.
template <class Make>
void write_strips(const Surface& surface, const PixelRect& area, const Make& make) {
    constexpr int strip_pixels = 1 << 15;
    const int rows = 1 + strip_pixels / std::max(area.width, 1);
    for (int y = area.y; y < area.top(); y += rows) {
        surface.write_at(area.x, y, make(area.within({area.x, y, area.width, rows})));
    }
}

}  // namespace

void software_mix(const Surface& from, const Surface& to, double amount, const Surface& result) {
    write_strips(result, PixelRect::all_of(result.size()), [&](const PixelRect& strip) {
        Picture mixed = from.read(strip);
        mix_into(mixed, to.read(strip), amount);
        return mixed;
    });
}

void software_over(const Surface& layer, const PixelRect& part, const Surface& canvas,
                   const PixelRect& area) {
    write_strips(canvas, area, [&](const PixelRect& strip) {
        Picture backdrop = canvas.read(strip);
        lay_over(backdrop, layer.read(strip.moved(part.x - area.x, part.y - area.y)));
        return backdrop;
    });
}

void software_stretch(const Surface& from, const PixelRect& area, const Surface& to) {
    const Picture source = from.read();
    write_strips(to, area.within(PixelRect::all_of(to.size())), [&](const PixelRect& strip) {
        Picture part = blank_picture(strip.width, strip.height);
        stretch_into(part, source, area.size(), strip.x - area.x, strip.y - area.y);
        return part;
    });
}

}  // namespace vitrine
