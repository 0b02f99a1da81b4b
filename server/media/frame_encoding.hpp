#pragma once

#include "media_client/message_socket.hpp"

namespace vitrine {

/// Encodes the frames that it is given as H.264 in MP4, a fragment to each, and answers each with
/// the bytes that have come out since the last. See VideoEncoder for the other end.
[[noreturn]] void encode_frames(const Json& settings, MessageSocket& socket);

}  // namespace vitrine
