// The show, its layers and output, and the pointer.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "live/guests.hpp"
#include "live/pointing.hpp"
#include "remote/routes/exchange.hpp"
#include "show/commands.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

Response show_reply(const ShowSnapshot& view) {
    Response response = revised_reply(show_json(view), view);
    response.headers.set("ETag", fmt::format("\"{}\"", view.show->revision));
    return response;
}

ShowSnapshot change(const Request& request, LiveShow& live, const Command& command) {
    return live.change(
        is_guest(request) ? Author::Guest : Author::Owner,
        [&](Show& show, Context& context) {
            require_conditions(request, std::to_string(show.revision), "the show");
            command(show, context);
        },
        std::string(request.headers.get("X-Vitrine-Drag").value_or("")));
}

Response layer_reply(const ShowSnapshot& view, const std::string& id, int status = 200) {
    return revised_reply(layer_json(view.show->layer(id), view.library), view, status);
}

Response output_reply(const ShowSnapshot& view) {
    return revised_reply(output_json(view.show->output, monotonic_now()), view);
}

Response get_show(const Request& /*request*/, LiveShow& live) {
    return show_reply(live.snapshot());
}

Response put_show(const Request& request, LiveShow& live) {
    const Json body = json_body(request);
    return show_reply(change(
        request, live, [&](Show& show, Context& context) { replace_show(show, body, context); }));
}

Response get_layers(const Request& /*request*/, LiveShow& live) {
    const ShowSnapshot view = live.snapshot();
    return revised_reply(show_json(view).at("layers"), view);
}

Response get_layer(const Request& request, LiveShow& live) {
    return layer_reply(live.snapshot(), request.parameters.at("id"));
}

Response post_layer(const Request& request, LiveShow& live) {
    const Json body = json_body(request);
    std::string id;
    const ShowSnapshot view = change(
        request, live, [&](Show& show, Context& context) { id = add_layer(show, body, context); });
    Response response = layer_reply(view, id, 201);
    response.headers.set("Location", "layers/" + id);
    return response;
}

Response patch_one_layer(const Request& request, Guests& guests, LiveShow& live) {
    if (is_guest(request)) guests.charge(request.peer);
    const std::string& id = request.parameters.at("id");
    const Json body = json_body(request);
    const GuestView view = is_guest(request) ? guests.view() : GuestView{};
    const auto patch = [&](Show& show, Context& context) {
        if (!is_guest(request)) return patch_layer(show, id, body, context);
        patch_layer(show, id, guest_patch(body, view, show.layer(id), context.library), context);
    };
    return layer_reply(change(request, live, patch), id);
}

Response delete_layer(const Request& request, LiveShow& live) {
    const double fade = query_number(request, "fade", 0, max_fade_seconds).value_or(0);
    return show_reply(change(request, live, [&](Show& show, Context& context) {
        remove_layer(show, request.parameters.at("id"), fade, context);
    }));
}

Response get_output(const Request& /*request*/, LiveShow& live) {
    return output_reply(live.snapshot());
}

Response patch_the_output(const Request& request, LiveShow& live) {
    const Json body = json_body(request);
    return output_reply(change(
        request, live, [&](Show& show, Context& context) { patch_output(show, body, context); }));
}

void admit_pointing_guest(const Request& request, Guests& guests, const std::string& layer) {
    if (!guests.rights().pointer)
        throw Problem(Cause::Forbidden, "the pointer is not open to guests");
    if (!layer.empty()) throw Problem(Cause::Forbidden, "a guest cannot choose the layer");
    guests.charge(request.peer);
}

Response post_pointer(const Request& request, Guests& guests, LiveShow& live, Pointing& pointing) {
    const PointerEvent event = read_pointer_event(json_body(request));
    // A guest who is dragging too fast must still be able to let go.
    if (is_guest(request) && !pointing.lets_go(Author::Guest, event))
        admit_pointing_guest(request, guests, event.layer);
    PointerRules rules;
    if (is_guest(request)) rules.limits = std::bind_front(&GuestView::spec, guests.view());
    const PointerResult result = pointing.point(is_guest(request) ? Author::Guest : Author::Owner,
                                                event, request.stopping, std::move(rules));
    return json_reply({{"accepted", result.accepted},
                       {"layer", text_or_null(result.layer)},
                       {"revision", live.snapshot().show->revision}});
}

Response get_pick(const Request& request, Guests& guests, Pointing& pointing) {
    const std::optional<double> x = query_number(request, "x", 0, 1);
    const std::optional<double> y = query_number(request, "y", 0, 1);
    if (!x || !y)
        throw Problem(Cause::WrongValue, "a pick needs x and y, each 0 to 1 from the top left");
    const std::string layer = request.query.contains("layer") ? request.query.at("layer") : "";
    if (is_guest(request)) admit_pointing_guest(request, guests, layer);
    const Pick pick = pointing.pick(layer, *x, *y, request.stopping);
    return json_reply(
        {{"layer", text_or_null(pick.layer)}, {"object", pick.object}, {"name", pick.name}});
}

}  // namespace

Endpoints show_endpoints() {
    return {
        {"GET", "/api/v1/show", Audience::Guest, call<get_show>},
        {"PUT", "/api/v1/show", Audience::Owner, call<put_show>, max_document_bytes},
        {"GET", "/api/v1/layers", Audience::Owner, call<get_layers>},
        {"POST", "/api/v1/layers", Audience::Owner, call<post_layer>, max_document_bytes},
        {"GET", "/api/v1/layers/{id}", Audience::Owner, call<get_layer>},
        {"PATCH", "/api/v1/layers/{id}", Audience::Guest, call<patch_one_layer>},
        {"DELETE", "/api/v1/layers/{id}", Audience::Owner, call<delete_layer>},
        {"GET", "/api/v1/output", Audience::Owner, call<get_output>},
        {"PATCH", "/api/v1/output", Audience::Owner, call<patch_the_output>},
        {"POST", "/api/v1/pointer", Audience::Guest, call<post_pointer>},
        {"GET", "/api/v1/pick", Audience::Guest, call<get_pick>},
    };
}

}  // namespace vitrine
