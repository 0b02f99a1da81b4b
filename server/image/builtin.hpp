#pragma once

#include <optional>
#include <string>
#include <vector>

#include "image/facts.hpp"
#include "image/picture.hpp"

namespace vitrine {

struct BuiltinImage {
    std::string name;
    ImageFacts facts;
};

std::vector<BuiltinImage> builtin_images();
/// Nothing, if no built-in image has this name.
std::optional<ImageFacts> builtin_facts(const std::string& name);

// Artwork is scaled down to `max_side`. Each throws a Problem for an image of the other kind.
Picture builtin_picture(const std::string& name, int max_side);
Environment builtin_environment(const std::string& name, int max_side);

[[noreturn]] void refuse_as_flat(const std::string& name);

}  // namespace vitrine
