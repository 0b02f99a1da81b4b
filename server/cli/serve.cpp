#include <malloc.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "remote/access/qr.hpp"
#include "remote/access/urls.hpp"
#include "remote/http/server.hpp"
#include "remote/osc_listener.hpp"
#include "remote/osc_routes.hpp"
#include "remote/routes/endpoints.hpp"
#include "show/commands.hpp"
#include "stage/venue.hpp"

namespace vitrine {
namespace {

/// Threads inherit the mask, so that only `sigwait` ever sees these.
sigset_t block_stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, SIGHUP stays ignored.
        struct sigaction present {};
        sigaction(number, nullptr, &present);
        if (number != SIGHUP || present.sa_handler != SIG_IGN) sigaddset(&signals, number);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return signals;
}

/// An effect that is broken today must not keep an unattended machine from starting.
void start_with_effect(Stage& stage, const std::string& effect) {
    try {
        stage.change(Author::Schedule, [&](Show& show, Context& context) {
            const std::string layer = show.find("main") ? "main" : show.layers.front().id;
            patch_layer(show, layer, {{"effect", effect}}, context);
        });
    } catch (const Problem& problem) {
        if (problem.cause() == Cause::WrongValue)
            throw UsageError(std::string("--") + problem.what());
        spdlog::error("--{}", problem.what());
    }
}

/// The token goes only to a terminal, never where a log would keep it.
void print_addresses(const Site& site, const ServeOptions& options, int port) {
    std::string text = fmt::format("Listening on {}\n", listening_url(options.host, port));
    if (site.gate.token_required()) {
        text += fmt::format("The panel is at {}\n", site.url());
        if (isatty(STDOUT_FILENO)) {
            const std::string token = site.tokens.get(http::Role::Owner);
            const std::string url = url_with_token(site.url(), token);
            text += fmt::format("{}Scan this, or open {}\nToken: {}\n", qr_for_terminal(url), url,
                                token);
        } else {
            text += "It needs the token that `vitrine token` prints\n";
        }
    }
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
}

/// A wrong value in an option is a wrong call, wherever it is found out.
template <class Step>
auto as_options(const Step& step) {
    try {
        return step();
    } catch (const Problem& problem) {
        if (problem.cause() == Cause::WrongValue) throw UsageError(problem.what());
        throw;
    }
}

void require_gl(const RendererStatus& status) {
    if (!status.fatal.empty()) throw Problem(Cause::Internal, status.fatal);
}

}  // namespace

int run_serve(const ServeOptions& options) {
    // An arena for each connection's thread would only grow, and the server is seldom in malloc.
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    const sigset_t stop_signals = block_stop_signals();

    http::Server server(options.host, options.port);
    DataFolder folder(options.data);
    Tokens tokens(folder.path());
    Gate gate = as_options([&] {
        if (options.token) tokens.override_owner(*options.token);
        return Gate({options.host, options.public_url, options.token.has_value()}, tokens);
    });
    // It is there for people to find; a folder that cannot be written to does without.
    std::error_code ignored;
    std::filesystem::create_directory(folder.path() / "effects", ignored);

    Venue venue(folder, {options.version, effect_folders(folder.path(), options.folders),
                         options.first_effect, options.display, [] { kill(getpid(), SIGTERM); }});
    if (!options.effect.empty()) start_with_effect(venue.stage, options.effect);
    std::optional<OscListener> osc;
    if (options.osc_port) {
        osc.emplace(options.osc_host, *options.osc_port,
                    std::bind_front(route_osc, std::ref(venue)));
        spdlog::info("OSC on UDP port {} of {}", osc->port(), options.osc_host);
    }
    require_gl(venue.projector.wait_until_open(options.display.fullscreen ? 1 : 10));

    const Site site{venue, gate, tokens,
                    [&] { return reachable_url(options.host, server.port(), options.public_url); }};
    print_addresses(site, options, server.port());
    server.start(routes_of(site), std::bind_front(&Gate::admit, &gate));

    int number = 0;
    sigwait(&stop_signals, &number);
    venue.begin_stop();
    server.stop();
    require_gl(venue.projector.status());
    return 0;
}

}  // namespace vitrine
