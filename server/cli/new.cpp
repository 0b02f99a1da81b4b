#include "cli/new.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>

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

void require_good_id(const NewOptions& options) {
    const std::string& id = options.id;
    const auto fits = [](unsigned char c) { return std::isalnum(c) || c == '-' || c == '_'; };
    if (id.empty() || id.size() > max_new_id_bytes || id[0] == '-' || id[0] == '_' ||
        !std::ranges::all_of(id, fits)) {
        throw UsageError(fmt::format(
            "{} cannot be an effect's id: use up to {} of a-z, A-Z, 0-9, '-' and '_', starting "
            "with a letter or a digit, such as northern-lights",
            quote(id), max_new_id_bytes));
    }
    if (!options.shader && std::ranges::count(taken_by_the_build, id)) {
        throw UsageError(fmt::format("CMake has its own use for the name {}; pick another", id));
    }
}

std::string filled_in(const File& pattern, const std::string& id) {
    // As the build names an embedded file.
    std::string identifier = std::isdigit(static_cast<unsigned char>(id[0])) ? '_' + id : id;
    std::ranges::replace(identifier, '-', '_');
    const std::map<std::string_view, std::string> blanks{
        {"@id@", id}, {"@identifier@", identifier}, {"@name@", label_from_id(id)}};

    std::string text(pattern.bytes());
    for (const auto& [blank, value] : blanks) {
        for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos;) {
            text.replace(at, blank.size(), value);
        }
    }
    return text;
}

void write_project(const std::string& id, const std::map<std::string, File>& files) {
    std::error_code error;
    if (!std::filesystem::create_directory(id, error)) {
        throw Problem(Cause::Conflict,
                      !error || error == std::errc::file_exists
                          ? fmt::format("{} exists already; pick another name, or move it", id)
                          : fmt::format("cannot make the folder {}: {}", id, error.message()));
    }
    for (const auto& [name, pattern] : files) {
        const std::filesystem::path path = std::filesystem::path(id) / name;
        if (std::ofstream(path) << filled_in(pattern, id) << std::flush) continue;
        const std::error_code cause(errno, std::generic_category());
        std::filesystem::remove_all(id, error);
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

int run_new(const NewOptions& options) {
    require_good_id(options);
    const std::string& id = options.id;
    if (options.shader) {
        write_project(id, {{id + ".fs", effect_template::effect_fs_in}});
        fmt::print(
            "Wrote {0}/{0}.fs. To try it:\n\n"
            "    cd {0}\n"
            "    {1} check {0}.fs\n"
            "    {1} serve --effects . --effect {0}\n\n"
            "While that runs, save {0}.fs and the picture follows.\n",
            id, program_command());
        return 0;
    }

    write_project(id, {{"CMakeLists.txt", effect_template::CMakeLists_txt_in},
                       {id + ".cpp", effect_template::effect_cpp_in},
                       {id + ".frag", effect_template::effect_frag_in}});
    // The CMake package lies beside the bundled effects, installed or not.
    const std::filesystem::path bundled = effect_folders(default_data_folder(), {}).front();
    fmt::print(
        "Wrote {0}/ with {0}.cpp, {0}.frag and CMakeLists.txt. To try it:\n\n"
        "    cd {0}\n"
        "    cmake -B build -DVitrine_DIR={2}\n"
        "    cmake --build build\n"
        "    {1} check build/{0}.so\n"
        "    {1} serve --effects build --effect {0}\n\n"
        "While that runs, save {0}.frag, or build again, and the picture follows.\n",
        id, program_command(), shell_word(bundled.parent_path()));
    return 0;
}

}  // namespace vitrine
