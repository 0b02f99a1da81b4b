uniform vec2 u_resolution, u_mouse;
uniform float u_time;
uniform float gain = 2.0;
uniform sampler2D u_tex0, u_buffer0, u_doubleBuffer0;
void main() {
#if defined(BUFFER_0)
    gl_FragColor = texture2D(u_tex0, u_mouse);
#elif defined(DOUBLE_BUFFER_0)
    gl_FragColor = texture2D(u_doubleBuffer0, gl_FragCoord.xy / u_resolution);
#else
    gl_FragColor = texture2D(u_buffer0, vec2(u_time)) * gain;
#endif
}
