#pragma once

#include <array>
#include <string>
#include <unordered_map>
#include <vector>
#include <vitrine/file.hpp>
#include <vitrine/objects.hpp>

namespace vitrine {

/// What a uniform is given. It takes as many of the numbers as its type has.
struct UniformValue {
    std::array<double, 4> numbers{};
    GLuint texture = 0;
    GLuint sampler = 0;  ///< none leaves the texture's own filtering and wrapping
};

using UniformValues = std::unordered_map<std::string, UniformValue>;

/// A program that feeds its uniforms by name, whichever type the author gave them.
class PassProgram {
public:
    explicit PassProgram(LinkedProgram program);

    bool reads(std::string_view name) const;
    /// Makes the program current. A uniform with no value keeps the one it was declared with.
    void use(const UniformValues& values) const;

private:
    struct Uniform {
        std::string name;  ///< as the author wrote it; an array's elements are listed one by one
        GLint location = 0;
        GLenum type = 0;
        GLuint unit = 0;  ///< of a sampler
    };

    LinkedProgram program_;
    std::vector<Uniform> uniforms_;
};

/// One of the loader's own fragment shaders, on the triangle that covers the target.
PassProgram prelude_program(const File& fragment);

}  // namespace vitrine
