#include "link/image_source.hpp"

#include <nlohmann/json.hpp>

namespace vitrine {

void to_json(Json& json, const ImageSource& source) {
    json = {source.source,  source.version, source.kind,    source.seconds,
            source.warning, source.name,    source.password};
}

void from_json(const Json& json, ImageSource& source) {
    source = {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4), json.at(5), json.at(6)};
}

void to_json(Json& json, const SourceState& state) {
    json = {{"live", state.live}, {"error", state.error}};
}

void from_json(const Json& json, SourceState& state) {
    state = {json.at("live"), json.at("error")};
}

}  // namespace vitrine
