// What a vitrine::Mesh gives to a vertex shader. Instance data follows from location 3.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
