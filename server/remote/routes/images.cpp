#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "image/decode.hpp"
#include "image/environment.hpp"
#include "image/files.hpp"
#include "image/formats.hpp"
#include "library/image_uses.hpp"
#include "library/upload_check.hpp"
#include "live/screens.hpp"
#include "remote/http/multipart.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

/// Six faces go out as the form that they came in.
Response faces_reply(const std::filesystem::path& folder) {
    constexpr std::array fields{"px", "nx", "py", "ny", "pz", "nz"};
    const std::string boundary = "faces-" + random_hex();
    Response response{200, "multipart/form-data; boundary=" + boundary};
    for (const std::filesystem::path& file : face_files(folder)) {
        const int face = face_index(file.filename().native());
        const std::string bytes = read_file(file, max_picture_bytes).value_or("");
        response.body += fmt::format(
            "--{0}\r\nContent-Disposition: form-data; name=\"{1}\"; filename=\"{1}\"\r\n"
            "Content-Type: {2}\r\n\r\n{3}\r\n",
            boundary, fields.at(face), media_type(bytes), bytes);
    }
    response.body += fmt::format("--{}--\r\n", boundary);
    return response;
}

Response get_images(const Request& /*request*/, Images& images) {
    return json_reply(images.json());
}

Response get_image(const Request& request, Images& images) {
    const KnownImage image = images.get(request.parameters.at("name"));
    if (image.builtin) return {200, "image/png", images.builtin_file(image)};
    const std::string& path = image.source.source;
    Response response =
        image.faces ? faces_reply(path) : file_reply(path, media_type(read_format_head(path)));
    // An SVG may hold scripts, which must not run as the panel's.
    response.headers.set("Content-Security-Policy", "sandbox");
    return response;
}

Response get_image_thumbnail(const Request& request, Images& images) {
    return jpeg_reply(images.thumbnail(request.parameters.at("name")));
}

/// Six faces, or one file as `curl -F file=@photo.jpg` sends it.
KnownImage put_form(const Request& request, Images& images, const Images::Approval& approve) {
    Request form{.headers = request.headers};
    const auto require_small = [](std::uint64_t bytes) {
        if (bytes <= http::max_upload_bytes) return;
        throw Problem(
            Cause::TooLarge,
            fmt::format("a form may have at most {} MiB; send a larger video as the body itself",
                        http::max_upload_bytes >> 20));
    };
    require_small(request.body_length);
    form.body.reserve(request.body_length);
    request.read_body([&](std::string_view piece) {
        require_small(form.body.size() + piece.size());
        form.body += piece;
    });
    std::vector<FaceFile> faces;
    for (const http::Part& part : http::parts_of(form)) {
        const bool by_field = face_index(part.field) >= 0 || part.file_name.empty();
        faces.push_back({by_field ? part.field : part.file_name, part.content});
    }
    const std::string& name = request.parameters.at("name");
    if (faces.size() == 1 && face_index(faces[0].name) < 0) {
        return images.put(name, faces[0].bytes, {}, approve, when_taken(request));
    }
    return images.put(name, {}, faces, approve, when_taken(request));
}

Response put_image(const Request& request, Images& images, LiveShow& live) {
    const std::string& name = request.parameters.at("name");
    const WhenTaken taken = when_taken(request);
    const auto approve = [&](const ImageFacts& facts) {
        if (taken == WhenTaken::KeepBoth) return;
        const ShowSnapshot now = live.snapshot();
        require_replaceable(name, facts, *now.show, now.library);
    };
    const bool replaces = taken == WhenTaken::Replace && images.find(name).has_value();
    const KnownImage image =
        http::has_parts(request)
            ? put_form(request, images, approve)
            : images.put_streamed(name, request.body_length, request.read_body, approve, taken);
    return json_reply(image_json(image), replaces ? 200 : 201);
}

Response delete_image(const Request& request, Images& images, LiveShow& live, Presets& presets,
                      Screens& screens) {
    const std::string& name = request.parameters.at("name");
    const ShowSnapshot now = live.snapshot();
    if (!images.get(name).builtin) {
        require_unused(name, *now.show, now.library, presets);
        screens.require_no_mask(name);
    }
    images.remove(name);
    return no_content();
}

}  // namespace

Endpoints image_endpoints() {
    return {
        {"GET", "/api/v1/images", Audience::Owner, call<get_images>},
        {"GET", "/api/v1/images/{name}", Audience::Owner, call<get_image>},
        {"PUT", "/api/v1/images/{name}", Audience::Owner, call<put_image>, max_video_bytes, true},
        {"DELETE", "/api/v1/images/{name}", Audience::Owner, call<delete_image>},
        {"GET", "/api/v1/images/{name}/thumbnail.jpg", Audience::Owner, call<get_image_thumbnail>},
    };
}

}  // namespace vitrine
