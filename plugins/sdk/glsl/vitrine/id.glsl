// Object numbers, up to 16,777,215, as the colours of a vitrine::IdBuffer.

vec4 id_color(int id) {
    return vec4(vec3(ivec3(id, id >> 8, id >> 16) & 255) / 255.0, 1.0);
}

int color_id(vec4 color) {
    ivec3 bytes = ivec3(color.rgb * 255.0 + 0.5);
    return bytes.r | bytes.g << 8 | bytes.b << 16;
}
