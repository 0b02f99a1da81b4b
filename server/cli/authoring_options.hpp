#pragma once

// The command line of the subcommands for effects' authors. Only main.cpp includes this.

#include <CLI/CLI.hpp>

#include "cli/check/check.hpp"
#include "cli/new.hpp"

namespace vitrine {

inline void add_authoring(CLI::App& app, std::function<int()>& action) {
    auto options = std::make_shared<NewOptions>();
    CLI::App& create = *app.add_subcommand("new", "Start an effect of your own, in a new folder");
    create.add_option("PATH", options->path, "The new folder; its name is the effect's id")
        ->required();
    CLI::Option* chosen =
        create.add_option("--template", options->template_name, "What to start from [rings]")
            ->type_name("NAME")
            ->transform(CLI::IsMember(template_names(), CLI::ignore_case));
    create
        .add_flag_callback(
            "--shader", [options] { options->template_name = "shader"; },
            "Write an ISF shader file, not a plugin: --template shader")
        ->excludes(chosen);
    create.callback([&action, options] { action = [options] { return run_new(*options); }; });

    auto files = std::make_shared<std::vector<std::string>>();
    CLI::App& check = *app.add_subcommand("check", "Try plugins and shader files for faults");
    check.add_option("FILE", *files, "A .so, .fs, .isf, .frag, .glsl or .json file")->required();
    check.callback([&action, files] { action = [files] { return run_check(*files); }; });

    app.add_subcommand(checker_role)->group("")->callback([&action] { action = run_checker; });
}

}  // namespace vitrine
