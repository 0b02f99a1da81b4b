#include "library/images.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "catalog/thumbnails.hpp"
#include "image/builtin.hpp"
#include "image/encode.hpp"
#include "image/qr_picture.hpp"
#include "library/upload_check.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

constexpr int qr_file_side = 512;

std::optional<KnownImage> find_builtin(const std::string& name) {
    const std::optional<ImageFacts> facts = builtin_facts(name);
    if (!facts) return std::nullopt;
    return KnownImage{.name = name, .source = {name}, .builtin = true, .facts = *facts};
}

void require_own(const std::string& name) {
    if (find_builtin(name) || name == guest_qr_image) {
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
            {"kind", image.facts.video() ? "video" : "image"},
            {"seconds", image.facts.video() ? Json(image.facts.seconds) : Json()},
            {"usable_as", std::move(uses)},
            {"width", image.facts.width},
            {"height", image.facts.height},
            {"bytes", image.bytes},
            {"version", image.source.version},
            {"warning", text_or_null(image.facts.warning)},
            {"error", text_or_null(image.error)}};
}

Images::Remembered Images::remembered(const KnownImage& image) {
    const std::lock_guard lock(mutex_);
    const auto found = remembered_.find(image.name);
    const bool current =
        found != remembered_.end() && found->second.version == image.source.version;
    return current ? found->second : Remembered{};
}

/// With no modules, since making them makes a token for guests.
KnownImage Images::guest_code_entry() const {
    return {.name = std::string(guest_qr_image),
            .source = {"", guest_code_.version(), ImageKind::QrCode},
            .builtin = true,
            .facts = {qr_file_side, qr_file_side, true}};
}

KnownImage Images::known(const StoredImage& stored) {
    KnownImage image{
        stored.name, {stored.path, stored.version}, false, stored.folder, stored.bytes};
    const auto is_measured = [&] {
        image.error = remembered(image).error;
        return !image.error.empty() || facts_.find(stored);
    };
    if (!is_measured()) {
        const std::lock_guard turn(measuring_);
        try {
            if (!is_measured()) facts_.note(stored, reader_.measure(stored.path));
        } catch (const Problem& problem) {
            image.error = problem.what();
            const std::lock_guard lock(mutex_);
            if (problem.cause() != Cause::Busy)
                remembered_[stored.name] = {stored.version, image.error};
        }
    }
    image.facts = facts_.find(stored).value_or(ImageFacts{});
    image.source = image_source(stored.path, stored.version, image.facts);
    return image;
}

Json Images::json() {
    Json images = Json::array();
    for (const BuiltinImage& image : builtin_images()) {
        images.push_back(image_json(get(image.name)));
    }
    images.push_back(image_json(guest_code_entry()));
    const std::vector<StoredImage> all = files_.list();
    for (const StoredImage& stored : all) {
        if (!find_builtin(stored.name)) images.push_back(image_json(known(stored)));
    }
    facts_.save(files_);
    const std::lock_guard lock(mutex_);
    std::erase_if(remembered_, [&](const auto& each) {
        return !find_builtin(each.first) &&
               std::ranges::count(all, each.first, &StoredImage::name) == 0;
    });
    return images;
}

std::optional<KnownImage> Images::find(const std::string& name) {
    if (auto builtin = find_builtin(name)) return builtin;
    if (name == guest_qr_image) {
        KnownImage image = guest_code_entry();
        image.source.source = guest_code_.modules();
        return image;
    }
    if (name.starts_with(source_prefix)) {
        const std::optional<ImageSource> source = sources_.find(name.substr(source_prefix.size()));
        if (!source) return std::nullopt;
        return KnownImage{.name = name, .source = *source, .facts = {.image = true}};
    }
    const std::optional<StoredImage> stored = is_good_name(name) ? files_.find(name) : std::nullopt;
    return stored ? std::optional(known(*stored)) : std::nullopt;
}

KnownImage Images::get(const std::string& name) {
    std::optional<KnownImage> image = find(name);
    if (image && image->source.kind != ImageKind::Live) return std::move(*image);
    throw Problem(Cause::NotFound,
                  fmt::format("there is no image {}; GET /images lists them", quote(name)));
}

std::string Images::thumbnail(const std::string& name) {
    const KnownImage image = get(name);
    if (image.source.kind == ImageKind::QrCode) {
        return encode_jpeg(qr_picture(image.source.source, thumbnail_height), 85);
    }
    if (std::string made = remembered(image).thumbnail; !made.empty()) return made;
    const std::lock_guard turn(decoding_);
    std::string jpeg = encode_jpeg(
        reader_.thumbnail(image.source.source, {thumbnail_width, thumbnail_height}), 85);
    const std::lock_guard lock(mutex_);
    remembered_[name] = {image.source.version, "", jpeg};
    return jpeg;
}

std::string Images::builtin_file(const KnownImage& image) const {
    if (image.source.kind == ImageKind::QrCode) {
        return encode_png(qr_picture(image.source.source, qr_file_side));
    }
    return encode_png(reader_.thumbnail(image.name, {image.facts.width, image.facts.height}));
}

KnownImage Images::put(const std::string& name, std::string_view file,
                       const std::vector<FaceFile>& faces, const Approval& approve,
                       WhenTaken when_taken) {
    const TemporaryPath staged = folder_.writing(
        "images", [&] { return faces.empty() ? files_.stage(file) : files_.stage(faces); });
    return put_staged(name, staged, approve, when_taken);
}

KnownImage Images::put_streamed(const std::string& name, std::uint64_t length,
                                const PieceReader& read, const Approval& approve,
                                WhenTaken when_taken) {
    if (when_taken == WhenTaken::Replace) require_own(name);
    const TemporaryPath staged = folder_.writing("images", [&] {
        StagedFile file = files_.begin_staging(name, length);
        UploadCheck check(length);
        read([&](std::string_view piece) {
            check.look_at(piece);
            file.append(piece);
        });
        return file.finish();
    });
    return put_staged(name, staged, approve, when_taken);
}

KnownImage Images::put_staged(const std::string& wanted, const TemporaryPath& staged,
                              const Approval& approve, WhenTaken when_taken) {
    if (when_taken == WhenTaken::Replace) require_own(wanted);
    check_image_name(wanted);
    std::unique_lock turn(decoding_);
    const ImageFacts facts = reader_.inspect(staged.path());
    turn.unlock();
    approve(facts);
    // Whoever sees the new file first need not measure it again.
    std::unique_lock measuring(measuring_);
    const std::string name = name_for_upload(wanted, when_taken, [this](const std::string& one) {
        return find_builtin(one) || (is_good_name(one) && files_.find(one));
    });
    const StoredImage stored =
        folder_.writing("images", [&] { return files_.commit(staged, name); });
    facts_.note(stored, facts);
    measuring.unlock();
    changes_.announce(Topic::Images);
    facts_.save(files_);
    return known(stored);
}

void Images::remove(const std::string& name) {
    require_own(name);
    folder_.writing("images", [&] { files_.remove(name); });
    changes_.announce(Topic::Images);
    const std::lock_guard lock(mutex_);
    remembered_.erase(name);
}

}  // namespace vitrine
