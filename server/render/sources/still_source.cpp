#include "render/sources/still_source.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>

#include "base/clock.hpp"
#include "image/scale.hpp"
#include "loaders/texture.hpp"
#include "render/gl_state.hpp"

namespace vitrine {
namespace {

constexpr int slice_pixels = 1 << 18;
/// A software renderer clears a new texture in one go, which for a larger one drops many frames.
constexpr int max_software_side = 4096;
constexpr std::size_t min_reserved_bytes = 4 << 20;

std::vector<std::vector<Picture>> black_faces(bool cube) {
    return {cube ? 6U : 1U, {Picture{1, 1, {0, 0, 0, 255}}}};
}

std::vector<std::vector<Picture>> read_faces(const ImageReader& reader, const std::string& source,
                                             bool cube, int max_side, PictureSize shown) {
    if (source.empty()) return black_faces(cube);
    if (!cube) {
        std::vector<std::vector<Picture>> faces;
        faces.push_back(mipmaps(reader.picture(source, max_side, shown)));
        return faces;
    }
    std::vector<std::vector<Picture>> faces;
    for (Picture& face : reader.environment(source, max_side)) {
        faces.push_back(mipmaps(std::move(face)));
    }
    return faces;
}

}  // namespace

SourceTexture StillSource::texture(const Moment& /*moment*/) const {
    glBindTexture(target(), texture_);
    set_default_sampling(target());
    return {texture_, size_};
}

GLenum StillSource::face_target(std::size_t face) const {
    return cube_ ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
}

bool StillSource::load_some(const ImageReader& reader, double wait_until) {
    if (reserve_) {
        if (!reserve_->ready()) return false;
        reserve_->spend([this] { allocate(); });
        reserve_.reset();
        return true;
    }
    if (!faces_.empty()) {
        upload_slice();
        return true;
    }
    if (!reading_.valid()) {
        int side = cube_ ? max_cube_side() : max_texture_side();
        if (gl_is_software()) side = std::min(side, max_software_side);
        reading_ = std::async(std::launch::async, read_faces, std::cref(reader), source_, cube_,
                              side, shown_);
    }
    if (reading_.wait_until(time_point_at(wait_until)) != std::future_status::ready) return false;
    take_faces();
    const bool in_mid_show = wait_until == 0;
    if (in_mid_show && gl_is_software() && texture_bytes() > min_reserved_bytes) {
        reserve_.emplace(texture_bytes());
    } else {
        allocate();
    }
    return true;
}

/// With its mipmaps, and some room for the driver's padding.
std::size_t StillSource::texture_bytes() const {
    return faces_.size() * faces_[0][0].pixels.size() * 7 / 5;
}

void StillSource::take_faces() {
    try {
        faces_ = reading_.get();
    } catch (const std::exception& error) {
        error_ = fmt::format("{}: {}", source_, error.what());
        faces_ = black_faces(cube_);
    }
    size_ = {faces_[0][0].width, faces_[0][0].height};
}

void StillSource::allocate() {
    glBindTexture(target(), texture_);
    // With GL's default filter, Mesa leaves no room for mipmaps and allocates it all a second time.
    set_default_sampling(target());
    for (std::size_t face = 0; face < faces_.size(); ++face) {
        GLint level = 0;
        for (const Picture& picture : faces_[face]) {
            glTexImage2D(face_target(face), level++, GL_RGBA8, picture.width, picture.height, 0,
                         GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        }
    }
}

void StillSource::upload_slice() {
    Picture& picture = faces_[face_][level_];
    const int rows = std::clamp(slice_pixels / picture.width, 1, picture.height - row_);
    glBindTexture(target(), texture_);
    glTexSubImage2D(face_target(face_), static_cast<GLint>(level_), 0, row_, picture.width, rows,
                    GL_RGBA, GL_UNSIGNED_BYTE, picture.at(0, row_));
    row_ += rows;
    if (row_ < picture.height) return;
    picture = {};
    row_ = 0;
    level_ = (level_ + 1) % faces_[face_].size();
    loaded_ = level_ == 0 && ++face_ == faces_.size();
    if (loaded_) malloc_trim(0);
}

}  // namespace vitrine
