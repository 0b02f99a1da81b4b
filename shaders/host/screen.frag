// What a screen is sent. The host defines WARP, BLEND, MASK and GRID for what it needs.

uniform sampler2D first;  // the part of the canvas that was drawn
uniform vec4 region;      // in that texture: its top left corner, and the way to its bottom right
uniform mat3 to_region;   // from this target's top left, in true perspective
uniform vec4 shares;      // of the region that fades, at its left, right, top and bottom
uniform float gamma;
uniform sampler2D mask;
uniform mat3 to_upright;

in vec2 v_uv;
out vec4 color;

#ifdef GRID
#include "test_grid.glsl"
#endif

// Two of these ramps that run against each other add up to 1, and have no kink at their ends.
float light_at(vec2 place) {
    vec4 from_edges = vec4(place.x, 1.0 - place.x, place.y, 1.0 - place.y);
    vec4 ramps = smoothstep(0.0, 1.0, from_edges / max(shares, 1e-6));
    ramps = mix(ramps, vec4(1.0), equal(shares, vec4(0.0)));
    return ramps.x * ramps.y * ramps.z * ramps.w;
}

void main() {
    vec3 on_screen = vec3(v_uv.x, 1.0 - v_uv.y, 1.0);
    vec3 projected = to_region * on_screen;
#ifdef WARP
    vec2 place = projected.xy / max(projected.z, 1e-6);
#else
    vec2 place = projected.xy;
#endif

#ifdef GRID
    color = vec4(test_grid(place), 1.0);
#else
    vec2 half_texel = 0.5 / vec2(textureSize(first, 0));
    color = texture(first, clamp(region.xy + place * region.zw, half_texel, 1.0 - half_texel));
#endif
#ifdef WARP
    // A slanted edge covers part of a pixel.
    vec2 covered = clamp(min(place, 1.0 - place) / fwidth(place) + 0.5, 0.0, 1.0);
    color *= projected.z > 0.0 && place == clamp(place, -1.0, 2.0) ? covered.x * covered.y : 0.0;
#endif
#ifdef BLEND
    color *= pow(light_at(place), 1.0 / gamma);
#endif
#ifdef MASK
    vec2 upright = (to_upright * on_screen).xy;
    color.rgb *= texture(mask, vec2(upright.x, 1.0 - upright.y)).rgb;
#endif
}
