// Puts together the shaders of plugins and of the host, following their #include lines.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <set>
#include <sstream>
#include <utility>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "loaders/glsl.hpp"
#include "sdk_glsl.hpp"

namespace vitrine {
namespace {

class Assembly {
public:
    Assembly(const GlslProgram& program, SourceNames& names)
        : files_(program.files), names_(names) {
        for (const vitrine_file& file : sdk_glsl::all) {
            files_.push_back({file.name, file.name, {file.bytes, file.size}});
        }
        include("vitrine/frame.glsl", "");
        text_ += names_.numbered("(defines and parameters)", 1, program.preamble);
    }

    /// A file goes in once, however often it is asked for.
    void include(const std::string& name, const std::string& asked_at) {
        const auto file = std::ranges::find(files_, name, &GlslFile::name);
        if (file == files_.end()) {
            throw Problem(Cause::WrongValue,
                          fmt::format("{}there is no shader file {}", asked_at, quote(name)));
        }
        if (!included_.insert(name).second) return;
        const std::string_view byte_order_mark = "\xEF\xBB\xBF";
        std::istringstream lines{std::string(file->text.substr(
            file->text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0))};
        std::string run;
        int run_start = 1;
        int number = 1;
        for (std::string line; std::getline(lines, line); ++number) {
            std::array<char, 256> other{};
            if (std::sscanf(line.c_str(), " # include %*[\"<]%255[^\">]", other.data()) == 1) {
                text_ += names_.numbered(file->path, run_start, std::exchange(run, {}));
                include(other.data(), fmt::format("{}:{}: ", file->path, number));
                run_start = number + 1;
            } else {
                run += line + '\n';
            }
        }
        text_ += names_.numbered(file->path, run_start, run);
    }

    const std::string& text() const { return text_; }

private:
    std::vector<GlslFile> files_;
    SourceNames& names_;
    std::set<std::string> included_;
    std::string text_ = "#version 330 core";
};

}  // namespace

LinkedProgram compile_program(const GlslProgram& program) {
    SourceNames names;
    Assembly vertex(program, names);
    vertex.include(program.vertex.empty() ? "vitrine/fullscreen.vert" : program.vertex, "");
    Assembly fragment(program, names);
    fragment.include(program.fragment, "");
    return link_program(vertex.text(), fragment.text(), names);
}

}  // namespace vitrine
