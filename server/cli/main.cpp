// This is the only file that includes the command line's parser, which is slow to compile.

#include <csignal>

#include "cli/authoring_options.hpp"
#include "cli/drawing_options.hpp"
#include "cli/serving_options.hpp"
#include "cli/terminal_log.hpp"
#include "render/roles.hpp"

namespace vitrine {
namespace {

int run(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "renderer") run_renderer();
    if (first == "worker") run_worker();
    if (first == "font-reader") run_font_reader();

    CLI::App app("Vitrine shows a live picture that people steer from a browser.", "vitrine");
    app.set_version_flag("--version", "vitrine " VITRINE_VERSION);
    app.require_subcommand(0, 1);
    Action action;
    add_serve(app, action, {VITRINE_VERSION, VITRINE_FIRST_EFFECT});
    add_render(app, action);
    add_list(app, action);
    add_authoring(app, action);
    add_bench(app, action);
    add_token(app, action);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (action) return action();
    std::fputs(app.help().c_str(), stderr);
    return 2;
}

}  // namespace
}  // namespace vitrine

int main(int argc, char** argv) {
    // A closed pipe, or a file past its size limit, is an error to report and no reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        vitrine::log_to_terminal("info");
        return vitrine::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "vitrine: %s\n", vitrine::printable(error.what()).c_str());
        return dynamic_cast<const vitrine::UsageError*>(&error) ? 2 : 1;
    }
}
