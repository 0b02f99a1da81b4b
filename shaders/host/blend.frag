// Lays a layer over its backdrop, by the formulas of W3C Compositing and Blending, level 1,
// multiplied out for premultiplied colours. The host defines BLEND as one of the functions below,
// and EARLIER_BLEND as another while it fades from that. With no BLEND, GL does the blending.

uniform sampler2D first;   // the backdrop
uniform sampler2D second;  // the layer
uniform float amount;      // its opacity
uniform float progress;
uniform mat3x2 to_layer;   // from the canvas's pixels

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

vec4 layer_at(vec2 at) {
#ifdef ALIGNED
    return texelFetch(second, ivec2(at), 0);
#else
    vec2 size = vec2(textureSize(second, 0));
    vec2 covered = clamp(min(at, size - at) + 0.5, 0.0, 1.0);
    return texture(second, clamp(at, vec2(0.5), size - 0.5) / size) * covered.x * covered.y;
#endif
}

void main() {
    color = layer_at(to_layer * vec3(gl_FragCoord.xy, 1.0)) * amount;
#ifdef BLEND
    vec4 source = color;
    vec4 backdrop = texelFetch(first, ivec2(gl_FragCoord.xy), 0);
    color = BLEND(source, backdrop);
#ifdef EARLIER_BLEND
    color = mix(EARLIER_BLEND(source, backdrop), color, progress);
#endif
#endif
}
