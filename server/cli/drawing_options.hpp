#pragma once

// The options of the subcommands that need no server.

#include "cli/common_options.hpp"
#include "cli/places.hpp"

namespace vitrine {

inline void add_render(CLI::App& app, Action& action) {
    auto options = std::make_shared<RenderOptions>();
    CLI::App& command =
        *app.add_subcommand("render", "Draw an effect or a preset to a picture or a video");
    command
        .add_option("EFFECT", options->effect, "An effect's id or file, or a preset's .json file")
        ->required();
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
    add_audio(command, options->audio, "The sound that the effect follows [none]");
    add_settings(command, options->settings);
    add_folders(command, options->folders);
    options->data = default_data_folder();
    command
        .add_option("--data", options->data,
                    "The data folder with its images, fonts and effects [~/.local/share/vitrine]")
        ->type_name("DIR")
        ->check(CLI::ExistingDirectory.description(""));
    command.callback([&action, options] {
        options->folders = effect_folders(options->data, options->folders);
        action = [options] { return run_render(*options); };
    });
}

inline void add_bench(CLI::App& app, Action& action) {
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

inline void add_list(CLI::App& app, Action& action) {
    auto options = std::make_shared<ListOptions>();
    CLI::App& command = *app.add_subcommand("list", "List the effects and their parameters");
    command.add_flag("--json", options->json, "Print JSON");
    add_folders(command, options->folders);
    command.callback([&action, options] {
        options->folders = effect_folders(default_data_folder(), options->folders);
        action = [options] { return run_list(*options); };
    });
}

}  // namespace vitrine
