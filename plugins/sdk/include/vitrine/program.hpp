#pragma once

#include <cmath>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <stdexcept>
#include <string>
#include <vitrine/file.hpp>
#include <vitrine/frame.hpp>
#include <vitrine/objects.hpp>
#include <vitrine/walk.hpp>

namespace vitrine {

/// A GLSL program, compiled by the host. Setters chain, and ignore uniforms that it does not use.
class Program {
public:
    Program(const File& vertex, const File& fragment, const std::string& defines = {})
        : program_(compile(fragment.folder, vertex.name(), fragment.name(), defines)) {}
    /// With the host's vertex shader, which covers the target and gives v_uv and v_position.
    explicit Program(const File& fragment, const std::string& defines = {})
        : program_(compile(fragment.folder, nullptr, fragment.name(), defines)) {}
    /// From the SDK's own shaders, by name: "vitrine/skybox.vert". The vertex shader may be null.
    Program(const char* vertex, const char* fragment, const std::string& defines = {})
        : program_(compile({}, vertex, fragment, defines)) {}
    explicit Program(LinkedProgram linked) : program_(std::move(linked)) {}

    /// Makes the program current. Textures are then bound from unit 0 up.
    Program& use() {
        glUseProgram(program_);
        next_unit_ = 0;
        return *this;
    }

    /// Also sets the frame's uniforms.
    Program& use(const Frame& frame) {
        const double seconds = std::floor(frame.time());
        const glm::vec2 canvas(frame.canvas());
        return use()
            .set("u_canvas", canvas)
            .set("u_rect", glm::vec4(frame.origin(), frame.size()))
            .set("u_pointer", glm::vec3(frame.pointer(), frame.pointer_down()))
            .set("u_time", glm::vec2(seconds, frame.time() - seconds));
    }

    /// Also sets each parameter as the uniform p_ID.
    template <class Params>
    Program& use(const Frame& frame, const Params& params) {
        use(frame);
        for_each_param(params, [&](const auto& param) {
            set_param((std::string("p_") + param.declared.id).c_str(), param);
        });
        return *this;
    }

    template <class T>
    Program& set(const char* name, const T& value) {
        upload(glGetUniformLocation(program_, name), value);
        return *this;
    }

    /// Sets the uniforms of something that has several, such as a Camera.
    template <class T>
    Program& set(const T& source) {
        source.set_uniforms(*this);
        return *this;
    }

    /// Binds a texture to the next free unit, and a sampler object if its own settings won't do.
    Program& bind(const char* name, GLuint texture, GLenum target = GL_TEXTURE_2D,
                  GLuint sampler = 0) {
        const GLint location = glGetUniformLocation(program_, name);
        if (location < 0) return *this;
        glActiveTexture(GL_TEXTURE0 + next_unit_);
        glBindTexture(target, texture);
        glBindSampler(next_unit_, sampler);
        glUniform1i(location, static_cast<GLint>(next_unit_++));
        return *this;
    }

    GLuint name() const { return program_; }

private:
    static GLuint compile(std::span<const vitrine_file> files, const char* vertex,
                          const char* fragment, const std::string& defines) {
        const vitrine_program_source source{.size = sizeof source,
                                            .file_count = static_cast<uint32_t>(files.size()),
                                            .files = files.data(),
                                            .vertex = vertex,
                                            .fragment = fragment,
                                            .defines = defines.c_str()};
        const GLuint program = host()->compile_program(host(), &source);
        if (!program) throw std::runtime_error(std::string(fragment) + " did not compile");
        return program;
    }

    static void upload(GLint at, int v) { glUniform1i(at, v); }
    static void upload(GLint at, unsigned v) { glUniform1ui(at, v); }
    static void upload(GLint at, double v) { glUniform1f(at, static_cast<float>(v)); }
    static void upload(GLint at, const glm::ivec2& v) { glUniform2iv(at, 1, &v.x); }
    static void upload(GLint at, const glm::vec2& v) { glUniform2fv(at, 1, &v.x); }
    static void upload(GLint at, const glm::vec3& v) { glUniform3fv(at, 1, &v.x); }
    static void upload(GLint at, const glm::vec4& v) { glUniform4fv(at, 1, &v.x); }
    static void upload(GLint at, const glm::mat3& v) { glUniformMatrix3fv(at, 1, 0, &v[0].x); }
    static void upload(GLint at, const glm::mat4& v) { glUniformMatrix4fv(at, 1, 0, &v[0].x); }

    template <class T>
    void set_param(const char* name, const T& param) {
        set(name, param.value());
    }
    void set_param(const char* name, const Rate& param) { set(name, param.phase()); }
    void set_param(const char* name, const Choice& param) { set(name, param.index()); }
    void set_param(const char* name, const Trigger& param) { set(name, bool{param}); }
    void set_param(const char* name, const Image& param) { bind(name, param.texture()); }
    void set_param(const char* name, const Environment& param) {
        bind(name, param.texture(), GL_TEXTURE_CUBE_MAP);
    }
    void set_param(const char*, const Text&) {}

    LinkedProgram program_;
    GLuint next_unit_ = 0;
};

/// A fragment shader run over the whole of the bound target.
class FullscreenPass : public Program {
public:
    using Program::Program;

    /// Draws with the uniforms set since `use`.
    void draw() const {
        glBindVertexArray(no_attributes_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    template <class Params>
    void draw(const Frame& frame, const Params& params) {
        use(frame, params);
        draw();
    }

private:
    VertexArray no_attributes_;
};

/// A line for a program's `defines`, to be tested with #if.
inline std::string define(const char* name, int value) {
    return std::string("#define ") + name + " " + std::to_string(value) + "\n";
}

/// Programs made from the same shaders with different defines, each compiled when first asked for.
/// A software renderer runs both sides of an `if`, so leave out costly work with `#if` instead.
class ProgramVariants {
public:
    ProgramVariants(const File& vertex, const File& fragment)
        : vertex_(vertex), fragment_(fragment) {}

    Program& operator[](const std::string& defines) {
        return programs_.try_emplace(defines, vertex_, fragment_, defines).first->second;
    }

private:
    File vertex_;
    File fragment_;
    std::map<std::string, Program> programs_;
};

/// Lays what is drawn next over what is there. Shaders must then give premultiplied colours.
inline void blend_over() {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/// An embedded image file as a repeating, mipmapped 2D texture.
inline Texture load_texture(const File& file) {
    const GLuint texture = host()->load_texture(host(), &file.folder[file.index]);
    if (!texture) throw std::runtime_error(std::string(file.name()) + " is not a readable image");
    return Texture(texture);
}

}  // namespace vitrine
