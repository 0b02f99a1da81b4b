#iChannel0 "self"
#iChannel1 "file://a.glsl"
#iChannel1::WrapMode "Clamp"
#iChannel2 "picture.png"
#iKeyboard
#iUniform vec4 place = vec4(1.0) in { 0.0, 2.0 } step 0.1
void mainImage(out vec4 c, vec2 p) { c = isKeyDown(Key_A) ? place : texture(iChannel0, p); }
