#include "render/image_cache.hpp"

#include <malloc.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/clock.hpp"
#include "image/scale.hpp"
#include "image/source.hpp"
#include "loaders/texture.hpp"
#include "render/gl_state.hpp"

namespace vitrine {
namespace {

constexpr int slice_pixels = 1 << 18;
/// A software renderer clears a new texture in one go, which for a larger one drops many frames.
constexpr int max_software_side = 4096;

std::vector<std::vector<Picture>> black_faces(bool cube) {
    return {cube ? 6U : 1U, {Picture{1, 1, {0, 0, 0, 255}}}};
}

std::vector<std::vector<Picture>> decode_faces(const std::string& source, bool cube, int max_side) {
    if (source.empty()) return black_faces(cube);
    std::vector<std::vector<Picture>> faces;
    if (cube) {
        for (Picture& face : load_environment(source, max_side)) {
            faces.push_back(mipmaps(std::move(face)));
        }
    } else {
        faces.push_back(mipmaps(load_picture(source, max_side)));
    }
    return faces;
}

GLenum face_target(const LoadedImage& image, std::size_t face) {
    return image.target == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face;
}

}  // namespace

std::shared_ptr<const LoadedImage> ImageCache::get(const ImageSource& source, bool cube) {
    Entry& entry = entries_[{source, cube}];
    entry.wanted = true;
    return entry.image;
}

void ImageCache::work(double seconds) {
    const double end = monotonic_now() + seconds;
    while ((job_ || begin_job()) && monotonic_now() < end) {
        if (!job_->image) {
            // A caller in mid-show gives a few milliseconds, which are not for waiting.
            const double wait = seconds > 0.01 ? end : 0;
            if (job_->decoding.wait_until(time_point_at(wait)) != std::future_status::ready) return;
            allocate();
        } else if (!upload_slice()) {
            entries_[job_->key].image = job_->image;
            job_.reset();
            malloc_trim(0);
        }
    }
}

void ImageCache::sweep() {
    for (auto at = entries_.begin(); at != entries_.end();) {
        const bool kept =
            std::exchange(at->second.wanted, false) || at->second.image.use_count() > 1;
        at = kept ? std::next(at) : entries_.erase(at);
    }
}

bool ImageCache::begin_job() {
    const auto waiting =
        std::ranges::find_if(entries_, [](const auto& e) { return !e.second.image; });
    if (waiting == entries_.end()) return false;
    const auto& [source, cube] = waiting->first;
    int side = cube ? max_cube_side() : max_texture_side();
    if (gl_is_software()) side = std::min(side, max_software_side);
    job_ = Job{waiting->first,
               std::async(std::launch::async, decode_faces, source.source, cube, side)};
    return true;
}

void ImageCache::allocate() {
    Job& job = *job_;
    const bool cube = job.key.second;
    job.image = std::make_shared<LoadedImage>();
    try {
        job.faces = job.decoding.get();
    } catch (const std::exception& error) {
        job.image->error = fmt::format("{}: {}", job.key.first.source, error.what());
        job.faces = black_faces(cube);
    }
    LoadedImage& image = *job.image;
    image.target = cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    image.size = {job.faces[0][0].width, job.faces[0][0].height};
    glBindTexture(image.target, image.texture);
    set_default_sampling(image.target);
    for (std::size_t face = 0; face < job.faces.size(); ++face) {
        GLint level = 0;
        for (const Picture& picture : job.faces[face]) {
            glTexImage2D(face_target(image, face), level++, GL_RGBA8, picture.width, picture.height,
                         0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        }
    }
}

/// Returns whether there is more.
bool ImageCache::upload_slice() {
    Job& job = *job_;
    Picture& picture = job.faces[job.face][job.level];
    const int rows = std::clamp(slice_pixels / picture.width, 1, picture.height - job.row);
    glBindTexture(job.image->target, job.image->texture);
    glTexSubImage2D(face_target(*job.image, job.face), static_cast<GLint>(job.level), 0, job.row,
                    picture.width, rows, GL_RGBA, GL_UNSIGNED_BYTE, picture.at(0, job.row));
    job.row += rows;
    if (job.row < picture.height) return true;
    picture = {};
    job.row = 0;
    job.level = (job.level + 1) % job.faces[job.face].size();
    return job.level > 0 || ++job.face < job.faces.size();
}

}  // namespace vitrine
