#pragma once

// ETags, and the requests that depend on them.

#include <mutex>

#include "remote/routes/endpoints.hpp"

namespace vitrine {

/// Makes a GET's path a document: its replies have an ETag, and the other methods on that path take
/// turns and honour If-Match and If-None-Match. The tag follows from what the GET gives, less the
/// `live_keys` of a JSON object, which change with nobody editing. `read` stands in for a GET that
/// does more than read.
Endpoint document(Endpoint get, std::vector<const char*> live_keys = {},
                  Endpoint::Handler read = nullptr);

/// Throws a Problem (Stale) unless the request's conditions allow a change of `what`, which has
/// this tag or does not exist. A tag is taken with its quotes or without.
void require_conditions(const http::Request& request, const std::optional<std::string>& tag,
                        std::string_view what);

/// Runs the handlers of one document. Any thread may call it.
class DocumentGuard {
public:
    explicit DocumentGuard(Endpoint::Document document) : document_(std::move(document)) {}

    http::Response handle(Endpoint::Handler handler, const RouteServices& services,
                          const http::Request& request);

private:
    std::string tag_of(const http::Response& reply) const;
    std::optional<std::string> present_tag(const RouteServices& services,
                                           const http::Request& request) const;

    const Endpoint::Document document_;
    std::mutex writing_;
};

}  // namespace vitrine
