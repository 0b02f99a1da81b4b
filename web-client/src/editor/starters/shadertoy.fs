// iResolution, iTime, iMouse and iChannel0 to iChannel3 are as on Shadertoy.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float angle = atan(p.y, p.x);
    float rim = 0.6 + 0.06 * sin(5.0 * angle + iTime);
    vec3 hue = 0.6 + 0.4 * sin(angle + 0.5 * iTime + vec3(0.0, 2.1, 4.2));
    fragColor = vec4(hue * 0.03 / (abs(length(p) - rim) + 0.02), 1.0);
}
