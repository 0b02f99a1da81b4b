#pragma once

#include <vitrine/abi.h>

#include <atomic>
#include <string>

namespace vitrine {

namespace detail {
/// The host of this plugin, set whenever an instance is created. Each library has its own copy.
inline std::atomic<const vitrine_host*> current_host = nullptr;
}  // namespace detail

/// Good while any instance of the effect lives.
inline const vitrine_host* host() {
    return detail::current_host;
}

enum class Level : uint32_t {
    Debug = VITRINE_LOG_DEBUG,
    Info = VITRINE_LOG_INFO,
    Warning = VITRINE_LOG_WARNING,
    Error = VITRINE_LOG_ERROR,
};

/// Writes a line to the terminal and the panel. Safe from any thread.
inline void log(const std::string& message, Level level = Level::Info) {
    host()->log(host(), static_cast<uint32_t>(level), message.c_str());
}

}  // namespace vitrine
