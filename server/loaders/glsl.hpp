#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <vitrine/objects.hpp>

namespace vitrine {

/// Lets a driver's errors be told by the author's file and line, whatever was put around the text.
class SourceNames {
public:
    /// `text`, which begins at `line` of `file`, behind a #line directive of its own.
    std::string numbered(const std::string& file, int line, std::string_view text);
    /// A driver's log, with each position rewritten as FILE:LINE.
    std::string translate(const std::string& log) const;

private:
    /// Lines that follow each other in a file, and the numbers by which the driver knows them.
    struct Run {
        std::string file;
        int line;
        int source;
        int first;
        int last;
    };

    std::string place_of(int source, int number) const;

    std::vector<Run> runs_;
};

/// Compiles and links two complete shaders, or throws a Problem with the translated log.
LinkedProgram link_program(const std::string& vertex, const std::string& fragment,
                           const SourceNames& names);

struct GlslFile {
    std::string name;  ///< as #include gives it
    std::string path;  ///< as errors give it
    std::string_view text;
};

/// Shaders as plugins and the host write them: no #version line, and #include "name".
struct GlslProgram {
    std::vector<GlslFile> files;  ///< the SDK's own, "vitrine/...", are always there too
    std::string vertex;           ///< empty for the triangle that covers the target
    std::string fragment;
    std::string preamble;
};

LinkedProgram compile_program(const GlslProgram& program);

}  // namespace vitrine
