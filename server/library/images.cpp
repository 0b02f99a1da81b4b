#include "library/images.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <nlohmann/json.hpp>

#include "catalog/thumbnails.hpp"
#include "image/encode.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

std::optional<KnownImage> find_builtin(const std::string& name) {
    for (const BuiltinImage& image : builtin_images()) {
        if (image.name == name)
            return KnownImage{
                .name = name, .source = {name}, .builtin = true, .facts = image.facts};
    }
    return std::nullopt;
}

void require_own(const std::string& name) {
    if (find_builtin(name)) {
        throw Problem(
            Cause::Conflict,
            fmt::format("{} is built in and cannot be changed; choose another name", quote(name)));
    }
}

}  // namespace

Json image_json(const KnownImage& image) {
    Json uses = Json::array();
    for (const ParamType type : {ParamType::Image, ParamType::Environment}) {
        if (image.serves(type)) uses.push_back(type_name(type));
    }
    return {{"name", image.name},
            {"builtin", image.builtin},
            {"usable_as", std::move(uses)},
            {"width", image.facts.width},
            {"height", image.facts.height},
            {"bytes", image.bytes},
            {"version", image.source.version},
            {"error", image.error.empty() ? Json() : Json(image.error)}};
}

KnownImage Images::known(const StoredImage& stored) {
    std::unique_lock lock(mutex_);
    if (const KnownImage& image = cache_[stored.name].image; image.source.version == stored.version)
        return image;
    lock.unlock();
    KnownImage image{
        stored.name, {stored.path, stored.version}, false, stored.folder, stored.bytes};
    try {
        image.facts = measure_image(stored.path);
    } catch (const Problem& problem) {
        image.error = problem.what();
    }
    lock.lock();
    cache_[stored.name] = {image};
    return image;
}

Json Images::json() {
    Json images = Json::array();
    for (const BuiltinImage& image : builtin_images()) {
        images.push_back(image_json(get(image.name)));
    }
    for (const StoredImage& stored : files_.list()) {
        if (!find_builtin(stored.name)) images.push_back(image_json(known(stored)));
    }
    return images;
}

std::optional<KnownImage> Images::find(const std::string& name) {
    if (auto builtin = find_builtin(name)) return builtin;
    const std::optional<StoredImage> stored = is_good_name(name) ? files_.find(name) : std::nullopt;
    return stored ? std::optional(known(*stored)) : std::nullopt;
}

KnownImage Images::get(const std::string& name) {
    if (std::optional<KnownImage> image = find(name)) return std::move(*image);
    throw Problem(Cause::NotFound,
                  fmt::format("there is no image {}; GET /images lists them", quote(name)));
}

std::string Images::thumbnail(const std::string& name) {
    const KnownImage image = get(name);
    std::unique_lock lock(mutex_);
    if (std::string made = cache_[name].thumbnail; !made.empty()) return made;
    lock.unlock();
    const std::lock_guard turn(decoding_);
    std::string jpeg =
        encode_jpeg(image_thumbnail(image.source.source, thumbnail_width, thumbnail_height), 85);
    malloc_trim(0);
    lock.lock();
    if (cache_[name].image.source.version == image.source.version) cache_[name].thumbnail = jpeg;
    return jpeg;
}

KnownImage Images::put(const std::string& name, std::string_view file,
                       const std::vector<FaceFile>& faces,
                       const std::function<void(const ImageFacts&)>& approve) {
    check_image_name(name);
    require_own(name);
    const TemporaryPath staged = folder_.writing(
        "images", [&] { return faces.empty() ? files_.stage(file) : files_.stage(faces); });
    std::unique_lock turn(decoding_);
    const ImageFacts facts = inspect_image(staged.path());
    turn.unlock();
    malloc_trim(0);
    approve(facts);
    const StoredImage stored =
        folder_.writing("images", [&] { return files_.commit(staged, name); });
    changes_.announce(Topic::Images);
    return known(stored);
}

void Images::remove(const std::string& name) {
    require_own(name);
    folder_.writing("images", [&] { files_.remove(name); });
    changes_.announce(Topic::Images);
    const std::lock_guard lock(mutex_);
    cache_.erase(name);
}

}  // namespace vitrine
