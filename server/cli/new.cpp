#include "cli/new.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "base/problem.hpp"
#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "effect_template.hpp"
#include "show/param.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_new_id_bytes = 64;
/// Targets and files that CMake, make or ninja have in every build folder.
constexpr std::array taken_by_the_build{
    "all",  "ALL_BUILD", "clean",   "CMakeFiles", "default_target", "depend",        "edit_cache",
    "help", "install",   "INSTALL", "Makefile",   "preinstall",     "rebuild_cache", "ZERO_CHECK"};

void require_good_id(const std::string& id, bool is_plugin) {
    const auto fits = [](unsigned char c) { return std::isalnum(c) || c == '-' || c == '_'; };
    if (id.empty() || id.size() > max_new_id_bytes || id[0] == '-' || id[0] == '_' ||
        !std::ranges::all_of(id, fits)) {
        throw UsageError(fmt::format(
            "{} cannot be an effect's id: use up to {} of a-z, A-Z, 0-9, '-' and '_', starting "
            "with a letter or a digit, such as northern-lights",
            quote(id), max_new_id_bytes));
    }
    if (is_plugin && std::ranges::count(taken_by_the_build, id)) {
        throw UsageError(fmt::format("CMake has its own use for the name {}; pick another", id));
    }
}

/// A project's texts, by their files' names.
using ProjectFiles = std::map<std::string, std::string>;

void replace_blank(std::string& text, std::string_view blank, const std::string& value) {
    for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos; at += value.size()) {
        text.replace(at, blank.size(), value);
    }
}

/// The SDK's headers that a source includes, with spaces between them.
std::string sdk_headers_in(const std::string& source) {
    std::vector<std::string> headers;
    for (std::size_t at = 0; (at = source.find("<vitrine/", at)) != std::string::npos;) {
        ++at;
        headers.push_back(source.substr(at, source.find('>', at) - at));
    }
    return fmt::to_string(fmt::join(headers, " "));
}

ProjectFiles project_files(const std::string& template_name, const std::string& id) {
    ProjectFiles files;
    for (const vitrine_file& file : effect_template::all) {
        const std::filesystem::path path = file.name;
        if (path.parent_path() != template_name) continue;
        const std::filesystem::path name = path.stem();
        files[name.stem() == "effect" ? id + name.extension().native() : name.native()] = {
            file.bytes, file.size};
    }
    if (const auto source = files.find(id + ".cpp"); source != files.end()) {
        std::string& lists = files["CMakeLists.txt"];
        lists = effect_template::CMakeLists_txt_in.bytes();
        replace_blank(lists, "@headers@", sdk_headers_in(source->second));
    }

    // As the build names an embedded file.
    std::string identifier = std::isdigit(static_cast<unsigned char>(id[0])) ? '_' + id : id;
    std::ranges::replace(identifier, '-', '_');
    for (auto& [name, text] : files) {
        replace_blank(text, "@id@", id);
        replace_blank(text, "@identifier@", identifier);
        replace_blank(text, "@name@", label_from_id(id));
    }
    return files;
}

void write_project(const std::filesystem::path& folder, const ProjectFiles& files) {
    std::error_code error;
    if (folder.has_parent_path()) std::filesystem::create_directories(folder.parent_path(), error);
    if (error || !std::filesystem::create_directory(folder, error)) {
        throw Problem(
            Cause::Conflict,
            !error || error == std::errc::file_exists
                ? fmt::format("{} exists already; pick another name, or move it", folder.native())
                : fmt::format("cannot make the folder {}: {}", folder.native(), error.message()));
    }
    for (const auto& [name, text] : files) {
        const std::filesystem::path path = folder / name;
        if (std::ofstream(path) << text << std::flush) continue;
        const std::error_code cause(errno, std::generic_category());
        std::filesystem::remove_all(folder, error);
        throw std::system_error(cause, "cannot write " + path.string());
    }
}

std::string shell_word(const std::string& text) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) || std::string_view("/._-+").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, plain)) return text;
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

/// A relative path would stop working after the `cd`.
std::string program_command() {
    const std::string called = program_invocation_name;
    return shell_word(called.find('/') == std::string::npos
                          ? called
                          : std::filesystem::read_symlink("/proc/self/exe").string());
}

}  // namespace

std::vector<std::string> template_names() {
    std::set<std::string> names;
    for (const vitrine_file& file : effect_template::all) {
        names.insert(std::filesystem::path(file.name).parent_path());
    }
    names.erase("");
    return {names.begin(), names.end()};
}

int run_new(const NewOptions& options) {
    const std::filesystem::path folder =
        options.path.substr(0, options.path.find_last_not_of('/') + 1);
    const std::string id = folder.filename();
    const bool is_plugin = options.template_name != "shader";
    require_good_id(id, is_plugin);
    const ProjectFiles files = project_files(options.template_name, id);
    write_project(folder, files);

    std::vector<std::string> names;
    for (const auto& file : files) {
        names.push_back(file.first);
    }
    fmt::print("Wrote {}/ with {}. To try it:\n\n    cd {}\n", folder.native(),
               fmt::join(names, ", "), shell_word(folder));
    if (!is_plugin) {
        fmt::print(
            "    {1} check {0}.fs\n"
            "    {1} serve --effects . --effect {0}\n\n"
            "While that runs, save {0}.fs and the picture follows.\n",
            id, program_command());
        return 0;
    }
    // The CMake package lies beside the bundled effects, installed or not.
    const std::filesystem::path bundled = effect_folders(default_data_folder(), {}).front();
    fmt::print(
        "    cmake -B build -DVitrine_DIR={2}\n"
        "    cmake --build build\n"
        "    {1} check build/{0}.so\n"
        "    {1} serve --effects build --effect {0}\n\n"
        "While that runs, save {0}.frag, or build again, and the picture follows.\n",
        id, program_command(), shell_word(bundled.parent_path()));
    return 0;
}

}  // namespace vitrine
