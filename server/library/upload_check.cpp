#include "library/upload_check.hpp"

#include <algorithm>

#include "image/decode.hpp"
#include "image/formats.hpp"

namespace vitrine {

void UploadCheck::look_at(std::string_view piece) {
    received_ += piece.size();
    if (head_.size() < format_head_bytes) {
        head_ += piece.substr(0, format_head_bytes);
        if (head_.size() >= format_head_bytes) still_ = !is_video_container(picture_format(head_));
    }
    if (still_) check_picture_bytes(std::max(length_, received_));
}

}  // namespace vitrine
