#include "media/image_file.hpp"

#include <algorithm>
#include <deque>

#include "image/blame.hpp"
#include "image/builtin.hpp"
#include "image/environment.hpp"
#include "image/files.hpp"
#include "image/formats.hpp"
#include "image/thumbnail.hpp"
#include "media/gif_track.hpp"
#include "media/still.hpp"
#include "media/video_file.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

constexpr PictureDecoder still_decoder{measure_still, decode_still};

bool is_folder(const fs::path& path) {
    std::error_code reported_by_reading;
    return fs::is_directory(path, reported_by_reading);
}

PictureFormat format_of_file(const fs::path& path) {
    return picture_format(read_format_head(path));
}

bool is_video(const fs::path& path) {
    const PictureFormat format = format_of_file(path);
    return is_video_container(format) ||
           (format == PictureFormat::Gif && GifTrack(path).animated());
}

/// The faces in a folder, read into memory.
class FaceFolder {
public:
    explicit FaceFolder(const fs::path& folder) {
        for (const fs::path& path : face_files(folder)) {
            const std::string name = path.filename().string();
            files_.push_back(blame(name, [&] { return read_picture_file(path); }));
            faces_.push_back({name, files_.back()});
        }
    }

    const std::vector<NamedFace>& faces() const { return faces_; }

private:
    std::deque<std::string> files_;
    std::vector<NamedFace> faces_;
};

}  // namespace

ImageFacts measure_image(const std::string& path) {
    if (is_folder(path)) {
        const int side = measure_faces(FaceFolder(path).faces(), still_decoder);
        return {side, side, false, true};
    }
    if (is_video(path)) return measure_video(path);
    const std::string bytes = read_picture_file(path);
    const auto [width, height] = measure_still(bytes);
    ImageFacts facts{width, height, true};
    facts.scalable = picture_format(bytes) == PictureFormat::Svg;
    facts.environment = !facts.scalable && is_environment_shape(width, height);
    if (facts.environment && is_false_cross(bytes, still_decoder)) {
        facts.warning =
            "it has the proportions of a cross, but no blank corners, so as an environment it "
            "shows seams; use a 2:1 panorama or six faces there";
    }
    return facts;
}

ImageFacts inspect_image(const std::string& path) {
    constexpr int trial_side = 64;
    ImageFacts facts = measure_image(path);
    if (!facts.image) {
        load_environment(path, trial_side);
    } else if (!facts.video()) {
        load_picture(path, trial_side, {trial_side, trial_side});
    }
    return facts;
}

Picture load_picture(const std::string& path, int max_side, PictureSize shown) {
    if (is_folder(path)) refuse_as_flat(fs::path(path).filename());
    const std::string bytes = read_picture_file(path);
    return picture_format(bytes) == PictureFormat::Svg ? draw_svg(bytes, max_side, shown)
                                                       : decode_still(bytes, max_side);
}

Environment load_environment(const std::string& path, int max_side) {
    if (is_folder(path)) {
        return decode_environment(FaceFolder(path).faces(), max_side, still_decoder);
    }
    if (is_video(path)) {
        throw Problem(Cause::WrongValue, "a video cannot be an environment; use a still picture");
    }
    return decode_environment(read_picture_file(path), max_side, still_decoder);
}

Picture image_thumbnail(const std::string& path, PictureSize size) {
    const PictureSize doubled{2 * size.width, 2 * size.height};
    if (is_folder(path)) return thumbnail_of(load_environment(path, doubled.height), size);
    if (is_video(path)) return thumbnail_of(video_poster(path, doubled), size);
    return thumbnail_of(load_picture(path, std::max(doubled.width, doubled.height), doubled), size);
}

}  // namespace vitrine
