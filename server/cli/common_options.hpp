#pragma once

// Options that several subcommands have. Like its fellows, this header is for main.cpp alone.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "cli/commands.hpp"
#include "link/shared_memory.hpp"
#include "show/speakers.hpp"

namespace vitrine {

/// What the command line has asked for. It returns the exit status.
using Action = std::function<int()>;

inline void add_size(CLI::App& command, PictureSize& size) {
    const auto read = [&size](const std::string& text) {
        int length = 0;
        std::sscanf(text.c_str(), "%5d%*1[xX]%5d%n", &size.width, &size.height, &length);
        if (length == 0 || length != std::ssize(text) || std::min(size.width, size.height) < 1 ||
            std::max(size.width, size.height) > max_output_side) {
            throw CLI::ValidationError(
                "--size", fmt::format("{} is not WxH with sides of 1 to {}, such as 1920x1080",
                                      quote(text), max_output_side));
        }
    };
    command.add_option_function<std::string>("--size", read, "The picture's size [1280x720]")
        ->type_name("WxH");
}

inline void add_audio(CLI::App& command, std::optional<SoundInput>& audio, const char* help) {
    const auto take = [&audio](const std::string& name) {
        std::error_code ignored;
        const bool file =
            name != default_sound_device && std::filesystem::is_regular_file(name, ignored);
        if (!file && (name.empty() || name.find('/') != std::string::npos))
            throw CLI::ValidationError("--audio", "there is no file \"" + name + '"');
        audio = {name, file};
    };
    command.add_option_function<std::string>("--audio", take, help)
        ->type_name("default|DEVICE|FILE");
}

inline void add_folders(CLI::App& command, std::vector<std::string>& folders) {
    command.add_option("--effects", folders, "Another folder of effects; repeatable")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory.description(""));
}

inline void add_settings(CLI::App& command, std::vector<std::string>& settings) {
    // As a list option, "[1,0,0]" would be taken apart.
    command
        .add_option_function<std::string>(
            "--set", [&settings](const std::string& setting) { settings.push_back(setting); },
            "A parameter's value, as JSON or bare text; for an image also a file. Repeatable")
        ->type_name("ID=VALUE")
        ->trigger_on_parse();
}

inline CLI::Validator within(double min, double max) {
    const auto check = [=](const std::string& text) {
        char* end = nullptr;
        const double number = std::strtod(text.c_str(), &end);
        return !text.empty() && *end == '\0' && number >= min && number <= max
                   ? std::string()
                   : fmt::format("{} is not a number from {} to {}", quote(text), min, max);
    };
    return {check, ""};
}

}  // namespace vitrine
