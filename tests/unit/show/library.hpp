#pragma once

#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/commands.hpp"

namespace vitrine {

/// The effects "a" and "b", which have a parameter of most types, and "plain", which has none.
class TestLibrary : public Library {
public:
    TestLibrary() {
        for (const char* id : {"a", "b", "plain"}) {
            EffectInfo info{.id = id};
            if (info.id != "plain") info.params = params();
            complete(info);
            effects[id] = std::make_shared<EffectInfo>(info);
        }
    }

    std::shared_ptr<const EffectInfo> effect(const std::string& id) const override {
        return can_show(id) ? effects.at(id) : nullptr;
    }
    bool can_show(const std::string& id) const override { return effects.contains(id); }
    std::string last_resort() const override { return "plain"; }
    void require_effect(const std::string& id, std::string_view /*field*/) const override {
        if (!can_show(id)) throw Problem(Cause::WrongValue, "no effect " + id);
    }
    void require_image(const std::string&, ParamType, std::string_view) const override {}
    std::string text_problem(const TextCheck&) const override { return {}; }

    std::map<std::string, std::shared_ptr<const EffectInfo>> effects;

private:
    static std::vector<ParamSpec> params() {
        using Type = ParamType;
        return {
            {.id = "size", .type = Type::Float, .initial = 0.0, .max = {100, 0}},
            {.id = "count", .type = Type::Int, .initial = 0.0, .max = {10, 0}},
            {.id = "spin", .type = Type::Rate, .initial = 1.0, .min = {-10, 0}, .max = {10, 0}},
            {.id = "tint", .type = Type::Color, .initial = Numbers{0, 0, 0, 1}},
            {.id = "turn",
             .type = Type::Rotation,
             .initial = Numbers{0, 0, 0, 1},
             .role = ParamRole::View},
            {.id = "chosen",
             .type = Type::Int,
             .initial = 0.0,
             .max = {99, 0},
             .role = ParamRole::Selection},
            {.id = "mode",
             .type = Type::Choice,
             .initial = std::string("x"),
             .options = {{"x"}, {"y"}}},
            {.id = "fire", .type = Type::Trigger, .initial = false},
        };
    }
};

/// A show with the effect "a", on a clock that the test sets.
struct TestShow {
    TestLibrary library;
    Context context{0, library};
    Show show = new_show("a", 0);

    TestShow() { follow_declarations(show, context); }

    void patch(double now, const char* body) {
        context.now = now;
        patch_layer(show, "main", parse_json(body), context);
    }
    void output(double now, const char* body) {
        context.now = now;
        patch_output(show, parse_json(body), context);
    }
    LiveValue live(const char* id, double now) const {
        const Layer& layer = show.layer("main");
        const auto info = library.effect(layer.effect);
        return values_at(layer, *info, show.output, now).at(info->param(id) - info->params.data());
    }
    double number(const char* id, double now) const {
        return std::get<double>(live(id, now).value);
    }
    Numbers numbers(const char* id, double now) const {
        return std::get<Numbers>(live(id, now).value);
    }
};

}  // namespace vitrine
