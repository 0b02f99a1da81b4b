// Reads the command line. This is the only file that knows of the parser, which is slow to compile.

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/authoring_options.hpp"
#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "link/shared_memory.hpp"
#include "show/show.hpp"

namespace vitrine {
namespace {

void add_size(CLI::App& command, PictureSize& size) {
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

void add_folders(CLI::App& command, std::vector<std::string>& folders) {
    command.add_option("--effects", folders, "Another folder of effects; repeatable")
        ->type_name("DIR")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory.description(""));
}

void add_settings(CLI::App& command, std::vector<std::string>& settings) {
    // As a list option, "[1,0,0]" would be taken apart.
    command
        .add_option_function<std::string>(
            "--set", [&settings](const std::string& setting) { settings.push_back(setting); },
            "A parameter's value, as JSON or bare text; for an image also a file. Repeatable")
        ->type_name("ID=VALUE")
        ->trigger_on_parse();
}

CLI::Validator within(double min, double max) {
    const auto check = [=](const std::string& text) {
        char* end = nullptr;
        const double number = std::strtod(text.c_str(), &end);
        return !text.empty() && *end == '\0' && number >= min && number <= max
                   ? std::string()
                   : fmt::format("{} is not a number from {} to {}", quote(text), min, max);
    };
    return {check, ""};
}

using Action = std::function<int()>;

void add_render(CLI::App& app, Action& action) {
    auto options = std::make_shared<RenderOptions>();
    CLI::App& command = *app.add_subcommand("render", "Draw an effect to a picture or a video");
    command.add_option("EFFECT", options->effect, "An effect's id, or its file")->required();
    command.add_option("-o,--output", options->output, "A .png, .jpg or .y4m file; - pipes video")
        ->type_name("FILE")
        ->required();
    add_size(command, options->size);
    command.add_option("--time", options->time, "The first frame's time, in seconds [0]")
        ->check(within(0, max_time));
    command.add_option("--frames", options->frames, "How many to draw; a still is the last [1]")
        ->check(within(1, 1e9));
    command.add_option("--fps", options->fps, "Frames for each second [60]")
        ->check(within(0.001, 1000));
    add_settings(command, options->settings);
    add_folders(command, options->folders);
    command.callback([&action, options] {
        options->folders = effect_folders(default_data_folder(), options->folders);
        action = [options] { return run_render(*options); };
    });
}

void add_bench(CLI::App& app, Action& action) {
    auto options = std::make_shared<BenchOptions>();
    CLI::App& command =
        *app.add_subcommand("bench", "Measure effects' frame times on this machine");
    command.add_option("EFFECT", options->effects, "Ids or files [every effect]");
    command.add_flag("--json", options->json, "Print JSON");
    add_size(command, options->size);
    command.add_option("--frames", options->frames, "How many to time [60]")->check(within(1, 1e6));
    add_settings(command, options->settings);
    add_folders(command, options->folders);
    command.callback([&action, options] {
        options->folders = effect_folders(default_data_folder(), options->folders);
        action = [options] { return run_bench(*options); };
    });
}

int run(int argc, char** argv) {
    CLI::App app("Vitrine shows a live picture that people steer from a browser.", "vitrine");
    app.set_version_flag("--version", "vitrine " VITRINE_VERSION);
    app.require_subcommand(1);
    Action action;
    add_render(app, action);
    add_bench(app, action);
    add_authoring(app, action);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return action();
}

}  // namespace
}  // namespace vitrine

int main(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    try {
        spdlog::set_default_logger(spdlog::stderr_color_mt("vitrine"));
        return vitrine::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "vitrine: %s\n", error.what());
        return dynamic_cast<const vitrine::UsageError*>(&error) ? 2 : 1;
    }
}
