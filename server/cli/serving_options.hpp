#pragma once

// The options of `serve` and `token`, which may also stand in a file.

#include <filesystem>

#include "cli/common_options.hpp"
#include "cli/config_file.hpp"
#include "cli/fleet_options.hpp"
#include "cli/places.hpp"
#include "cli/terminal_log.hpp"

namespace vitrine {

inline void add_data_and_config(CLI::App& command, std::string& data) {
    data = default_data_folder();
    command
        .add_option("--data", data,
                    "Where the show, presets and images are kept [$XDG_DATA_HOME/vitrine]")
        ->type_name("DIR");
    command
        .add_option("--config",
                    "A TOML file of these options [$XDG_CONFIG_HOME/vitrine/config.toml]")
        ->type_name("FILE")
        ->check(CLI::ExistingFile.description(""));
}

/// Fills in the options that the command line has left out. With `only`, the file's others are
/// ignored.
inline void apply_config(CLI::App& command, const std::string& only = {}) {
    const CLI::Option& given = *command.get_option("--config");
    const std::string path = given ? given.as<std::string>() : default_config_file();
    if (std::error_code error; !std::filesystem::exists(path, error)) return;
    for (const auto& [name, values] : read_config(path)) {
        if (!only.empty() && name != only) continue;
        CLI::Option* option = command.get_option_no_throw("--" + name);
        if (!option || name == "config" || name == "help") {
            throw UsageError(fmt::format(
                "{}: there is no option {}; `vitrine serve --help` lists them", path, quote(name)));
        }
        const bool overruled = (name == "headless" && command.count("--fullscreen") > 0) ||
                               (name == "fullscreen" && command.count("--headless") > 0);
        if (option->count() > 0 || values.empty() || overruled) continue;
        try {
            option->add_result(values)->run_callback();
        } catch (const CLI::ParseError& error) {
            throw UsageError(fmt::format("{}: {}", path, error.what()));
        }
    }
}

inline void add_display_options(CLI::App& command, DisplaySettings& display, PictureSize& size) {
    command.add_flag("--headless", display.headless, "Open no window");
    command.add_flag("--fullscreen", display.fullscreen,
                     "Fill a monitor, and wait for one if there is none");
    command.add_option("--monitor", display.monitor, "The monitor to use [the primary one]")
        ->type_name("NAME|INDEX");
    command.add_option("--rotate", display.rotate, "Turn the picture clockwise on the screen [0]")
        ->type_name("DEGREES")
        ->check(CLI::IsMember({0, 90, 180, 270, -90}).description(""));
    add_size(command, size);
    command.add_option("--fps", display.fps, "Frames a second; 0 is as many as can be [60]")
        ->type_name("N")
        ->check(within(0, 1000));
}

inline void add_network_options(CLI::App& command, ServeOptions& options) {
    command
        .add_option("--host", options.host, "The address to listen on; 0.0.0.0 is all [127.0.0.1]")
        ->type_name("ADDRESS");
    command.add_option("--port", options.port, "0 is any free one [8080]")
        ->type_name("N")
        ->check(within(0, 65535));
    command.add_option("--public-url", options.public_url, "The panel's address behind a proxy")
        ->type_name("URL");
    command
        .add_option_function<std::string>(
            "--token", [&options](const std::string& token) { options.token = token; },
            "The owner's token [one is made where it is needed]")
        ->type_name("TEXT")
        ->envname("VITRINE_TOKEN");
    command.add_flag("--no-editor", options.no_editor,
                     "Take no shaders from the panel, the API or bundles");
    command
        .add_option_function<int>(
            "--osc-port", [&options](int port) { options.osc_port = port; },
            "Take OSC on this UDP port [off]")
        ->type_name("N")
        ->check(within(0, 65535));
    command
        .add_option("--osc-host", options.osc_host,
                    "The address for OSC, which has no password [127.0.0.1]")
        ->type_name("ADDRESS");
    command.add_option("--osc-reply", options.osc_reply, "Send values here as they change [off]")
        ->type_name("HOST:PORT");
}

inline void add_serve(CLI::App& app, Action& action, const ServeOptions& built_with) {
    auto options = std::make_shared<ServeOptions>(built_with);
    auto size = std::make_shared<PictureSize>();
    CLI::App& command = *app.add_subcommand("serve", "Show the picture and serve the panel");
    add_display_options(command, options->display, *size);
    add_network_options(command, *options);
    const auto fleet = std::make_shared<FleetOptions>(command);
    command.add_option("--effect", options->effect, "Start with this effect [the saved show]")
        ->type_name("ID");
    command.add_flag("--demo", options->demo, "Play the examples, one after another");
    add_audio(command, options->audio, "The sound to listen to [the saved input]");
    add_folders(command, options->folders);
    add_data_and_config(command, options->data);
    command
        .add_option_function<std::string>("--log-level", log_to_terminal,
                                          "debug, info, warning or error [info]")
        ->type_name("LEVEL")
        ->transform(
            CLI::IsMember({"debug", "info", "warning", "error"}, CLI::ignore_case).description(""));
    command.callback([&action, &command, options, size, fleet] {
        fleet->refuse_typed_password();
        apply_config(command);
        options->fleet = fleet->settings();
        if (options->demo && !(options->effect.empty() && options->fleet.follow.empty()))
            throw UsageError("--demo chooses what is shown; leave out --effect and --follow");
        DisplaySettings& display = options->display;
        if (display.headless && display.fullscreen)
            throw UsageError("choose --headless or --fullscreen, not both");
        display.rotate = (display.rotate + 360) % 360;
        display.size_given = size->width > 0;
        if (display.size_given)
            std::tie(display.width, display.height) = std::pair(size->width, size->height);
        action = [options] { return run_serve(*options); };
    });
}

inline void add_token(CLI::App& app, Action& action) {
    auto options = std::make_shared<TokenOptions>();
    CLI::App& command = *app.add_subcommand("token", "Print or replace a token");
    command.add_flag("--guest", options->guest, "The guests' token, not the owner's");
    command.add_flag("--new", options->replace, "Replace it; the old one stops working at once");
    add_data_and_config(command, options->data);
    command.callback([&action, &command, options] {
        apply_config(command, "data");
        action = [options] { return run_token(*options); };
    });
}

}  // namespace vitrine
