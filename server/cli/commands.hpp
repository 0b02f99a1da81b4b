#pragma once

// The subcommands. Each returns the program's exit status, or throws.

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "image/picture.hpp"

namespace vitrine {

/// A wrong call, as opposed to a failure: the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct RenderOptions {
    std::string effect;
    std::string output;
    PictureSize size{1280, 720};
    double time = 0;
    int frames = 1;
    double fps = 60;
    std::vector<std::string> settings;
    std::vector<std::string> folders;
};

struct BenchOptions {
    std::vector<std::string> effects;
    PictureSize size{1280, 720};
    int frames = 60;
    bool json = false;
    std::vector<std::string> settings;
    std::vector<std::string> folders;
};

int run_render(const RenderOptions& options);
int run_bench(const BenchOptions& options);

}  // namespace vitrine
