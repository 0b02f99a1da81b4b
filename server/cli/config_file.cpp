#include "cli/config_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands.hpp"

namespace vitrine {
namespace {

std::string typed_form(const toml::node& node, const std::string& path) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
    if (const auto* on = node.as_boolean()) return on->get() ? "true" : "false";
    throw UsageError(fmt::format(
        "{}:{}: an option is a string, a number, true or false, and stands in no [section]", path,
        node.source().begin.line));
}

std::string path_from(const std::string& config, const std::string& given) {
    const char* home = std::getenv("HOME");
    if (home && given.starts_with("~/")) return home + given.substr(1);
    return std::filesystem::path(config).parent_path() / given;
}

}  // namespace

std::map<std::string, std::vector<std::string>> read_config(const std::string& path) {
    toml::table table;
    try {
        table = toml::parse_file(path);
    } catch (const toml::parse_error& error) {
        throw UsageError(
            fmt::format("{}:{}: {}", path, error.source().begin.line, error.description()));
    }
    std::map<std::string, std::vector<std::string>> options;
    for (const auto& [key, node] : table) {
        std::string name(key.str());
        std::ranges::transform(name, name.begin(),
                               [](unsigned char c) { return c == '_' ? '-' : std::tolower(c); });
        std::vector<std::string>& values = options[name];
        if (const toml::array* list = node.as_array()) {
            for (const toml::node& each : *list) {
                values.push_back(typed_form(each, path));
            }
        } else {
            values.push_back(typed_form(node, path));
        }
        for (std::string& value : values) {
            if (name != "data" && name != "effects" && name != "mqtt-ca") continue;
            if (value.empty()) {
                throw UsageError(fmt::format("{}:{}: {} is empty; name a {}, or leave it out", path,
                                             node.source().begin.line, name,
                                             name == "mqtt-ca" ? "file" : "folder"));
            }
            value = path_from(path, value);
        }
    }
    return options;
}

}  // namespace vitrine
