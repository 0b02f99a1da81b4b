// A place on the canvas in cells from its top left.
vec2 to_cells(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y) * u_canvas / float(p_cell_size);
}

vec4 between_cells(sampler2D cells, vec2 uv) {
    return textureLod(cells, to_cells(uv) / vec2(textureSize(cells, 0)), 0.0);
}
