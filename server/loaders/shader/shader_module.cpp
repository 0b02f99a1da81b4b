#include "loaders/shader/shader_module.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>

#include "loaders/needed_file.hpp"
#include "loaders/shader/isf_header.hpp"
#include "loaders/shader/shader_instance.hpp"
#include "loaders/shader/source.hpp"

namespace vitrine {
namespace {

class ShaderModule : public Module {
public:
    explicit ShaderModule(const EffectFiles& files)
        : files_(files), shader_(declare_shader(files)) {}

    const EffectInfo& info() const override { return shader_.info; }
    std::unique_ptr<Instance> create() override {
        return std::make_unique<ShaderInstance>(files_, shader_);
    }

private:
    EffectFiles files_;
    ShaderDeclaration shader_;
};

std::string read_text(const std::string& path) {
    try {
        return read_needed_file(path, max_shader_bytes);
    } catch (const Problem& problem) {
        if (problem.cause() == Cause::NotFound) throw;
        throw Problem(problem.cause(), path + ": " + problem.what());
    }
}

/// Empty if there is no such file.
std::string file_stamp(const std::string& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return {};
    return fmt::format("{} bytes, changed at {}.{}", facts.st_size, facts.st_ctim.tv_sec,
                       facts.st_ctim.tv_nsec);
}

/// A file that is not there is watched all the same, for the moment it appears.
const std::string* add_companion(EffectFiles& files, const std::string& path) {
    if (!files.companions.contains(path)) {
        files.watched.push_back(path);
        if (file_stamp(path).empty()) return nullptr;
        files.companions[path] = read_text(path);
    }
    return &files.companions[path];
}

void add_includes(EffectFiles& files, const std::string& path, std::string_view text) {
    if (text.find("include") == std::string_view::npos) return;
    read_source(path, text, [&](const std::string& name) { return add_companion(files, name); });
}

void add_imports(EffectFiles& files, const IsfHeader& header) {
    if (in_capitals(header.json).find("PATH") == std::string::npos) return;
    for (const ImportedImage& image : declare_shader(files).imports) {
        for (const std::string& path : image.paths) {
            files.watched.push_back(path);
            files.companions.emplace(path, file_stamp(path));
        }
    }
}

}  // namespace

EffectFiles read_shader(const std::string& path) {
    EffectFiles files{.path = path, .bytes = read_text(path)};
    add_includes(files, path, files.bytes);
    const std::optional<IsfHeader> header = find_isf_header(files.bytes);
    if (!header) return files;

    for (const std::string& vertex_path : vertex_shader_paths(path)) {
        if (const std::string* vertex = add_companion(files, vertex_path)) {
            add_includes(files, vertex_path, *vertex);
            break;
        }
    }
    add_imports(files, *header);
    return files;
}

std::unique_ptr<Module> load_shader(const EffectFiles& files) {
    return std::make_unique<ShaderModule>(files);
}

}  // namespace vitrine
