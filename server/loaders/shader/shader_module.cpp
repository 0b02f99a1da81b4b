#include "loaders/shader/shader_module.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loaders/needed_file.hpp"
#include "loaders/shader/directives.hpp"
#include "loaders/shader/isf_header.hpp"
#include "loaders/shader/shader_instance.hpp"
#include "loaders/shader/shadertoy_export.hpp"
#include "loaders/shader/source.hpp"
#include "store/files.hpp"
#include "store/shader_files.hpp"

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

/// Adds to a shader the files that belong with it.
class Companions {
public:
    Companions(EffectFiles& files, const std::string& confined_folder)
        : files_(files), confined_folder_(confined_folder) {}

    /// Null if there is no such file.
    const std::string* add_text(const std::string& path) {
        if (!files_.companions.contains(path)) {
            watch(path);
            const std::optional<FileStamp> stamp = file_stamp(path);
            if (!stamp || stamp->folder) return nullptr;
            files_.companions[path] = read_text(path);
        }
        return &files_.companions[path];
    }

    void add_includes(const std::string& path, std::string_view text) {
        if (text.find("include") == std::string_view::npos) return;
        read_source(path, text, [&](const std::string& name) { return add_text(name); });
    }

    /// Its includes, the files that its #iChannel lines name, and so on for the shaders among them.
    void add_channels(const std::string& path, std::string_view text) {
        if (text.find("iChannel") == std::string_view::npos &&
            text.find("include") == std::string_view::npos)
            return;
        if (!followed_.insert(path).second || followed_.size() > max_passes) return;
        const ShaderSource source =
            read_source(path, text, [&](const std::string& name) { return add_text(name); });
        for (const std::string& other : channel_files(source)) {
            if (!is_shader_path(other)) {
                add_picture(other);
            } else if (const std::string* code = other == files_.path ? nullptr : add_text(other)) {
                add_channels(other, *code);
            }
        }
    }

    void add_imports(const IsfHeader& header) {
        // This spares most files a second reading, but JSON can spell a key with escapes.
        if (confined_folder_.empty() &&
            in_capitals(header.json).find("IMPORTED") == std::string::npos)
            return;
        for (const ImportedImage& image : declare_shader(files_).imports) {
            for (const std::string& path : image.paths) {
                add_picture(path);
            }
        }
    }

private:
    void add_picture(const std::string& path) {
        watch(path);
        files_.companions.emplace(path, import_stamp(path));
    }

    /// A file that is not there is watched all the same, for the moment it appears.
    void watch(const std::string& path) {
        if (!confined_folder_.empty() && !lies_within(path, confined_folder_)) {
            throw Problem(Cause::WrongValue,
                          fmt::format("{}: a shader in {} can include and import nothing outside "
                                      "that folder, such as {}",
                                      files_.path, confined_folder_,
                                      quote(std::filesystem::path(path).filename().native())));
        }
        files_.watched.push_back(path);
    }

    EffectFiles& files_;
    const std::string& confined_folder_;
    Names followed_;
};

}  // namespace

EffectFiles read_shader(const std::string& path, const std::string& confined_folder) {
    EffectFiles files{.path = path, .bytes = read_text(path)};
    if (is_export(files)) return files;
    Companions companions(files, confined_folder);
    const std::optional<IsfHeader> header = find_isf_header(files.bytes);
    if (!header) {
        companions.add_channels(path, files.bytes);
        return files;
    }

    companions.add_includes(path, files.bytes);
    for (const std::string& vertex_path : vertex_shader_paths(path)) {
        if (const std::string* vertex = companions.add_text(vertex_path)) {
            companions.add_includes(vertex_path, *vertex);
            break;
        }
    }
    companions.add_imports(*header);
    return files;
}

std::unique_ptr<Module> load_shader(const EffectFiles& files) {
    return std::make_unique<ShaderModule>(files);
}

}  // namespace vitrine
