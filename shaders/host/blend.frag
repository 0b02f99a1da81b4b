// Lays a layer over its backdrop, by the formulas of W3C Compositing and Blending, level 1,
// multiplied out for premultiplied colours. The host defines BLEND as one of the functions below,
// and EARLIER_BLEND as another while it fades from that.

uniform sampler2D first;   // the backdrop
uniform sampler2D second;  // the layer
uniform float amount;      // its opacity
uniform float progress;

out vec4 color;

// `both` is what shows where the source and the backdrop overlap.
vec4 over(vec4 s, vec4 b, vec3 both) {
    return vec4(s.rgb * (1.0 - b.a) + b.rgb * (1.0 - s.a) + both, s.a + b.a - s.a * b.a);
}

vec4 blend_normal(vec4 s, vec4 b) { return s + b * (1.0 - s.a); }
vec4 blend_add(vec4 s, vec4 b) { return min(s + b, 1.0); }  // the operator "lighter"
vec4 blend_multiply(vec4 s, vec4 b) { return over(s, b, s.rgb * b.rgb); }
vec4 blend_screen(vec4 s, vec4 b) { return s + b - s * b; }
vec4 blend_lighten(vec4 s, vec4 b) { return over(s, b, max(s.rgb * b.a, b.rgb * s.a)); }
vec4 blend_difference(vec4 s, vec4 b) { return over(s, b, abs(s.rgb * b.a - b.rgb * s.a)); }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 backdrop = texelFetch(first, pixel, 0);
    vec4 source = texelFetch(second, pixel, 0) * amount;
    color = BLEND(source, backdrop);
#ifdef EARLIER_BLEND
    color = mix(EARLIER_BLEND(source, backdrop), color, progress);
#endif
}
