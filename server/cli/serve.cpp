#include <malloc.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/services.hpp"
#include "cli/terminal_log.hpp"
#include "remote/access/qr.hpp"
#include "remote/access/urls.hpp"
#include "remote/http/server.hpp"
#include "remote/http/socket.hpp"
#include "remote/osc_listener.hpp"
#include "remote/osc_replier.hpp"
#include "remote/routes/endpoints.hpp"
#include "show/commands.hpp"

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
void start_with_effect(LiveShow& live, const std::string& effect) {
    try {
        live.change(Author::Schedule, [&](Show& show, Context& context) {
            const std::string layer = show.find("main") ? "main" : show.layers.front().id;
            patch_layer(show, layer, {{"effect", effect}}, context);
        });
    } catch (const Problem& problem) {
        if (problem.cause() == Cause::WrongValue)
            throw UsageError(std::string("--") + problem.what());
        spdlog::error("--{}", problem.what());
    }
}

/// Makes one if there is none. Empty if that fails, which must not keep the show from running.
std::string owners_token(Tokens& tokens) {
    try {
        return tokens.get(http::Role::Owner);
    } catch (const Problem& problem) {
        spdlog::error("the API is locked: {}", problem.what());
        return {};
    }
}

/// The token goes only to a terminal, never where a log would keep it.
void print_addresses(const Gate& gate, Tokens& tokens, const PanelUrl& panel_url,
                     const ServeOptions& options, int port) {
    std::string text = fmt::format("Listening on {}\n", listening_url(options.host, port));
    if (gate.token_required()) {
        text += fmt::format("The panel is at {}\n", panel_url());
        const std::string token = owners_token(tokens);
        if (token.empty()) {
            text += "It is locked until there is a token\n";
        } else if (isatty(STDOUT_FILENO)) {
            const std::string url = url_with_token(panel_url(), token);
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

std::optional<OscDestination> osc_destination(const ServeOptions& options) {
    if (options.osc_reply.empty()) return {};
    OscDestination to = parse_osc_destination(options.osc_reply);
    if (to.port == options.osc_port &&
        (to.host == options.osc_host ||
         (http::is_loopback(to.host) && http::is_loopback(options.osc_host))))
        throw UsageError("--osc-reply names this server's own --osc-port; give it the desk's");
    return to;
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

    const auto reply_to = as_options([&] { return osc_destination(options); });
    const BackgroundLog background_log;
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

    PanelUrl panel_url = [&] {
        return reachable_url(options.host, server.port(), options.public_url);
    };
    Services services(folder, options, [&] {
        if (!gate.token_required()) return std::vector<std::string>();
        return qr_rows(url_with_token(panel_url(), tokens.get(http::Role::Guest)));
    });
    if (!options.effect.empty()) start_with_effect(services.live, options.effect);
    // Only now, or the screen would first show the effect that --effect replaces.
    services.renderer.start_showing(services.live, services.catalog, services.sources);
    std::optional<OscListener> osc;
    if (options.osc_port) {
        osc.emplace(options.osc_host, *options.osc_port,
                    [&](const std::string& address, const std::vector<DeskValue>& values) {
                        services.desk.take(parse_desk_address(address), values);
                    });
        spdlog::info("OSC on UDP port {} of {}", osc->port(), options.osc_host);
    }
    std::optional<OscReplier> osc_replier;
    if (reply_to) osc_replier.emplace(*reply_to, services.live, services.changes);
    require_gl(services.renderer.wait_until_open(options.display.fullscreen ? 1 : 10));

    print_addresses(gate, tokens, panel_url, options, server.port());
    server.start(routes_of({services.audio,
                            services.bundles,
                            services.catalog,
                            folder,
                            services.events,
                            services.feeds,
                            services.fleet,
                            services.fonts,
                            gate,
                            services.guest_code,
                            services.guests,
                            services.health,
                            services.history,
                            services.images,
                            services.live,
                            services.sources,
                            services.midi,
                            panel_url,
                            services.playlist,
                            services.pointing,
                            services.references,
                            services.presets,
                            services.log,
                            services.scheduler,
                            services.screens,
                            services.screenshots,
                            services.shaders,
                            services.signals,
                            services.tempo,
                            services.thumbnails,
                            tokens,
                            services.undo,
                            services.viewers}),
                 std::bind_front(&Gate::admit, &gate));
    services.join_fleet(panel_url, tokens.followers_key());

    int number = 0;
    sigwait(&stop_signals, &number);
    services.begin_stop();
    server.stop();
    require_gl(services.renderer.status());
    return 0;
}

}  // namespace vitrine
