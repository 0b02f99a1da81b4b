#pragma once

#include <chrono>
#include <cstddef>

namespace vitrine::http {

/// Bytes of a body once it is unzipped, unless its route asks for more.
inline constexpr std::size_t max_body_bytes = std::size_t{1} << 20;
/// The most that a route may hold in memory. One that streams its body may ask for more.
inline constexpr std::size_t max_upload_bytes = std::size_t{128} << 20;
inline constexpr std::size_t max_body_parts = 32;

/// The request line and all headers together.
inline constexpr std::size_t max_head_bytes = std::size_t{16} << 10;
inline constexpr std::size_t max_headers = 100;

/// What the kernel may queue for a stream, before it doubles the figure for its own records: room
/// for a frame in one call, and too little for a slow viewer to fall far behind.
inline constexpr int stream_buffer_bytes = 96 << 10;

/// The limits that tests lower.
struct Limits {
    using Time = std::chrono::milliseconds;

    std::size_t connections = 160;
    /// Loopback is exempt: everyone behind a proxy comes from there.
    std::size_t connections_per_address = 64;
    /// Bodies that may pass `max_body_bytes`, being read or handled at once.
    std::size_t uploads = 4;

    /// From a request's first byte to the end of its headers.
    Time head_time{10'000};
    Time body_time{10'000};
    /// For each `max_upload_bytes` of an upload, and for any one write.
    Time transfer_time{300'000};
    /// With no byte moving in mid-body, mid-reply or mid-stream.
    Time stall_time{10'000};
    /// Between requests.
    Time idle_time{30'000};
    /// How long a refused client may go on sending, so that it gets to read the refusal.
    Time linger_time{5'000};
};

}  // namespace vitrine::http
