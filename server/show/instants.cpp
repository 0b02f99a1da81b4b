#include "show/instants.hpp"

namespace vitrine {
namespace {

/// `fired_since` stays, since it only tells one count from another.
void shift_layer(Layer& layer, double seconds) {
    for (auto* glides : {&layer.property_glides, &layer.glides}) {
        for (auto& [id, glide] : *glides) {
            glide.span.start += seconds;
        }
    }
    for (auto& [id, motion] : layer.motions) {
        motion.at += seconds;
        motion.rate_glide.span.start += seconds;
        motion.offset.span.start += seconds;
    }
    for (auto& [owner, fades] : layer.binding_fades) {
        for (auto& [id, fade] : fades) {
            fade.span.start += seconds;
        }
    }
    for (Span* span : {&layer.weight_glide.span, &layer.enabled_glide.span, &layer.blend_span,
                       &layer.cross_fade.span}) {
        span->start += seconds;
    }
}

}  // namespace

void shift_instants(Show& show, double seconds) {
    show.output.at += seconds;
    show.output.level_glide.span.start += seconds;
    show.tempo.at += seconds;
    for (Layer& layer : show.layers) {
        shift_layer(layer, seconds);
    }
    for (LeavingLayer& leaving : show.leaving) {
        shift_layer(leaving.layer, seconds);
    }
}

}  // namespace vitrine
