#include "show/layer_bindings.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/commands.hpp"

namespace vitrine {
namespace {

constexpr std::string_view param_address = "params/";
constexpr std::size_t max_bindings = 1024;

void read_addressed(LayerSettings& layer, const std::string& effect, const Json& given,
                    const std::string& field, const LayerSettings& before, const Library* library) {
    if (!given.is_object()) refuse(field, "an object", given);
    for (const auto& item : given.items()) {
        const bool of_param = item.key().starts_with(param_address);
        const std::string id = item.key().substr(of_param ? param_address.size() : 0);
        const ParamSpec* spec = of_param ? nullptr : find_property(id);
        if (!of_param && (!spec || id == "pinned"))
            refuse("an address in " + field,
                   R"("params/" and a parameter's id, or a property such as "opacity")",
                   item.key());
        const std::string owner = of_param ? effect : "";
        if (item.value().is_null()) {
            layer.bindings[owner].erase(id);
            continue;
        }
        const std::string inner = field + '.' + item.key();
        Binding binding = read_binding(item.value(), inner);
        const Binding* old = before.binding(owner, id);
        if (library && !(old && *old == binding)) {
            const auto info = library->effect(effect);
            if (of_param && !info) library->require_effect(effect, inner);
            check_binding(binding, spec ? *spec : require_param(*info, id), inner);
        }
        layer.bindings[owner][id] = std::move(binding);
    }
}

}  // namespace

void read_bindings(LayerSettings& layer, const Json& body, const std::string& prefix,
                   const LayerSettings& before, const Library* library) {
    if (const Json* remembered = member(body, "remembered_bindings")) {
        const std::string field = prefix + "remembered_bindings";
        if (!remembered->is_object()) refuse(field, "an object", *remembered);
        for (const auto& item : remembered->items()) {
            if (!item.key().empty()) layer.bindings.erase(item.key());
            if (!item.value().is_null())
                read_addressed(layer, item.key(), item.value(), field + '.' + item.key(), before,
                               nullptr);
        }
    }
    if (const Json* given = member(body, "bindings"))
        read_addressed(layer, layer.effect, *given, prefix + "bindings", before, library);

    std::erase_if(layer.bindings, [](const auto& entry) { return entry.second.empty(); });
    std::size_t count = 0;
    for (const auto& [owner, bindings] : layer.bindings) {
        count += bindings.size();
    }
    if (count > max_bindings)
        throw Problem(Cause::WrongValue,
                      fmt::format("{}bindings: a layer may have {}, remembered ones included",
                                  prefix, max_bindings));
}

void write_bindings(const LayerSettings& layer, Json& object) {
    for (const auto& [owner, bindings] : layer.bindings) {
        Json& list = owner.empty() || owner == layer.effect ? object["bindings"]
                                                            : object["remembered_bindings"][owner];
        for (const auto& [id, binding] : bindings) {
            list[owner.empty() ? id : std::string(param_address) + id] = binding_json(binding);
        }
    }
}

void begin_binding_fades(Layer& layer, const LayerSettings& target, const Span& span) {
    for (const std::string& owner : {std::string(), target.effect}) {
        std::map<std::string, BindingFade>& fades = layer.binding_fades[owner];
        // A new effect arrives by a cross-fade of the picture, with its bindings in force.
        if (!owner.empty() && owner != layer.effect) {
            fades.clear();
            continue;
        }
        for (const LayerSettings* side : {static_cast<const LayerSettings*>(&layer), &target}) {
            if (!side->bindings.contains(owner)) continue;
            for (const auto& [id, any] : side->bindings.at(owner)) {
                const Binding* old = layer.binding(owner, id);
                const Binding* next = target.binding(owner, id);
                if (old && next && *old == *next) continue;
                fades.erase(id);
                if (span.seconds > 0)
                    fades[id] = {old ? std::vector{*old} : std::vector<Binding>(), span};
            }
        }
    }
    std::erase_if(layer.binding_fades, [&](const auto& entry) {
        return entry.second.empty() || (!entry.first.empty() && entry.first != target.effect);
    });
}

}  // namespace vitrine
