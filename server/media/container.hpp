#pragma once

#include <string>

namespace vitrine {

/// Refuses an MP4, MOV, MKV or WebM file that is shorter than it says. A demuxer would play what
/// there is, or give no reason.
void check_not_truncated(const std::string& path);

}  // namespace vitrine
