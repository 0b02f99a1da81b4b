#include "image/facts.hpp"

#include <nlohmann/json.hpp>

namespace vitrine {

void to_json(Json& json, const ImageFacts& facts) {
    json = {{"width", facts.width},     {"height", facts.height},
            {"image", facts.image},     {"environment", facts.environment},
            {"seconds", facts.seconds}, {"scalable", facts.scalable},
            {"warning", facts.warning}};
}

void from_json(const Json& json, ImageFacts& facts) {
    facts = {json.at("width"),   json.at("height"),   json.at("image"),  json.at("environment"),
             json.at("seconds"), json.at("scalable"), json.at("warning")};
}

}  // namespace vitrine
