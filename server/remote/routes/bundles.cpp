#include "library/bundles.hpp"

#include <nlohmann/json.hpp>

#include "library/bundle_layout.hpp"
#include "library/preset_needs.hpp"
#include "remote/http/multipart.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_bundle(const Request& request, Bundles& bundles) {
    // The reply has the file open, so its name can go.
    const TemporaryPath zip_file = bundles.pack(request.parameters.at("name"), request.stopping);
    return file_reply(zip_file.path(), "application/zip");
}

Response put_bundle(const Request& request, Bundles& bundles, Presets& presets, Catalog& catalog,
                    Images& images, Fonts& fonts) {
    if (http::has_parts(request)) {
        throw Problem(Cause::WrongValue,
                      "send the zip file as the body itself, as `curl -T` does, and not in a form");
    }
    const std::string& name = request.parameters.at("name");
    int status = 0;
    const auto check_name_now = [&] {
        status = presets.exists(name) ? 200 : 201;
        require_conditions(request, status == 200 ? std::optional("unknown") : std::nullopt,
                           quote(name));
    };
    // Before an upload that may take minutes, and again after it.
    check_name_now();
    const StoredPreset saved =
        bundles.unpack(name, request.read_body, check_name_now, request.stopping);
    return json_reply(saved_preset_json(saved, catalog, images, fonts), status);
}

}  // namespace

Endpoints bundle_endpoints() {
    return {
        {"GET", "/api/v1/presets/{name}/bundle.zip", Audience::Owner, call<get_bundle>},
        {"PUT", "/api/v1/presets/{name}/bundle.zip", Audience::Owner, call<put_bundle>,
         max_bundle_bytes, true},
    };
}

}  // namespace vitrine
