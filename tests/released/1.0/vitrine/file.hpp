#pragma once

#include <vitrine/abi.h>

#include <span>
#include <string_view>

namespace vitrine {

/// A file embedded at build time. It knows its neighbours, so that a shader can #include them.
struct File {
    std::span<const vitrine_file> folder;
    std::size_t index;

    constexpr const char* name() const { return folder[index].name; }
    constexpr std::string_view bytes() const { return {folder[index].bytes, folder[index].size}; }
};

}  // namespace vitrine
