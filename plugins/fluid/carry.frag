// Each texel takes the ink from where its fluid was. A texel holds the amounts of four inks.

uniform sampler2D u_ink;
uniform sampler2D u_current;
uniform vec2 u_step;  // from a velocity to the way gone, in texture coordinates
uniform float u_kept;
out vec4 ink;

vec4 ink_at(ivec2 texel) {
    return texelFetch(u_ink, clamp(texel, ivec2(0), textureSize(u_ink, 0) - 1), 0);
}

void main() {
    vec2 size = vec2(textureSize(u_ink, 0));
    vec2 from = gl_FragCoord.xy - 0.5 - size * u_step * textureLod(u_current, gl_FragCoord.xy / size, 0.0).xy;

    // A linear blend would blur the ink at every step. A parabola through the nearest texel and its
    // neighbours does not, and is kept within their range so that it makes no ripples.
    ivec2 near = ivec2(round(from));
    vec2 off = from - vec2(near);
    ivec2 side = ivec2(step(0.0, off)) * 2 - 1;
    off = abs(off);
    vec4 here = ink_at(near);
    vec4 beside = ink_at(near + ivec2(side.x, 0));
    vec4 above = ink_at(near + ivec2(0, side.y));
    vec4 corner = ink_at(near + side);
    vec2 bow = 0.38 * off * (1.0 - off);
    ink = mix(mix(here, beside, off.x), mix(above, corner, off.x), off.y) -
          bow.x * (beside + ink_at(near - ivec2(side.x, 0)) - 2.0 * here) -
          bow.y * (above + ink_at(near - ivec2(0, side.y)) - 2.0 * here);
    ink = clamp(ink, min(min(here, beside), min(above, corner)), max(max(here, beside), max(above, corner)));
    // Thick ink thins faster, so that a finger that rests cannot flood the picture.
    ink = max(ink * u_kept / (1.0 + (1.0 - u_kept) * dot(ink, vec4(0.5))) - 1e-9, 0.0);
}
