#pragma once

// The subcommands. Each returns the program's exit status, or throws.

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "fleet/settings.hpp"
#include "image/picture.hpp"
#include "link/scene.hpp"
#include "media_client/sound_protocol.hpp"

namespace vitrine {

/// A wrong call, as opposed to a failure: the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct RenderOptions {
    std::string effect;  ///< or a preset's file
    std::string output;
    PictureSize size{1280, 720};
    double time = 0;
    int frames = 1;
    double fps = 60;
    std::optional<SoundInput> audio;
    std::vector<std::string> settings;
    std::vector<std::string> folders;
    std::string data;
};

struct BenchOptions {
    std::vector<std::string> effects;
    PictureSize size{1280, 720};
    int frames = 60;
    bool json = false;
    std::vector<std::string> settings;
    std::vector<std::string> folders;
};

struct ServeOptions {
    std::string version;
    std::string first_effect;
    DisplaySettings display;
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string public_url;
    std::optional<std::string> token;
    bool no_editor = false;
    std::optional<int> osc_port;
    std::string osc_host = "127.0.0.1";
    std::optional<SoundInput> audio;
    std::string osc_reply;
    FleetSettings fleet;
    std::string effect;
    bool demo = false;
    std::vector<std::string> folders;  ///< only the extra ones
    std::string data;
};

struct ListOptions {
    bool json = false;
    std::vector<std::string> folders;
};

struct TokenOptions {
    bool guest = false;
    bool replace = false;
    std::string data;
};

int run_serve(const ServeOptions& options);
int run_list(const ListOptions& options);
int run_token(const TokenOptions& options);
int run_render(const RenderOptions& options);
int run_bench(const BenchOptions& options);

}  // namespace vitrine
