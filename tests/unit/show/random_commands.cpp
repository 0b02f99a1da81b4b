#include <random>

#include "catch.hpp"
#include "library.hpp"
#include "show/desk_address.hpp"
#include "show/pointer.hpp"
#include "show/stored.hpp"
#include "show/views.hpp"
#include "show/wire.hpp"

using namespace vitrine;

namespace {

/// Gives a show commands of every kind, about one in five of them wrong.
class Performer : public TestShow {
public:
    explicit Performer(unsigned seed) : random_(seed) {}

    void act() {
        context.now += between(0, 2);
        const Show before = show;
        try {
            command();
            ++accepted;
        } catch (const Problem&) {
            show = before;
        }
    }

    int accepted = 0;

private:
    double between(double low, double high) {
        return std::uniform_real_distribution(low, high)(random_);
    }
    Json one_of(const Json& choices) { return choices.at(random_() % choices.size()); }
    Json some_of(Json object) {
        std::erase_if(object.get_ref<Json::object_t&>(),
                      [this](const auto&) { return random_() % 2 == 0; });
        return object;
    }

    Json layer_body() {
        const Json params{
            {"size", one_of({between(0, 105), nullptr})},
            {"count", random_() % 11},
            {"spin", one_of({between(-10, 10), 0, nullptr})},
            {"tint", one_of({"#12ab9f", {between(0, 1), 0, 1}})},
            {"turn", {between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)}},
            {"mode", one_of({"x", "y"})},
            {"fire", true}};
        return some_of({{"effect", one_of({"a", "a", "b", "b", "plain", "none"})},
                        {"params", some_of(params)},
                        {"opacity", between(0, 1)},
                        {"blend", blend_names.at(random_() % blend_names.size())},
                        {"enabled", random_() % 4 != 0},
                        {"index", random_() % show.layers.size()},
                        {"fade", between(0, 5)}});
    }

    void command() {
        const std::string id = show.layers.at(random_() % show.layers.size()).id;
        switch (random_() % 10) {
            case 0: add_layer(show, layer_body(), context); break;
            case 1: remove_layer(show, id, between(0, 3), context); break;
            case 2:
                patch_output(show,
                             some_of({{"paused", random_() % 2 == 0},
                                      {"time", between(0, 1e7)},
                                      {"speed", between(0, 3)},
                                      {"brightness", between(0, 1)},
                                      {"blackout", random_() % 2 == 0}}),
                             context);
                break;
            case 3:
                apply_pointer(show,
                              read_pointer_event({{"type", one_of({"down", "move", "up"})},
                                                  {"x", between(0, 1)},
                                                  {"y", between(0, 1)}}),
                              1.5, context);
                break;
            case 4:
                apply_address(show,
                              parse_desk_address("/layers/" + id + "/params/count/normalized"),
                              {between(0, 1)}, context);
                break;
            case 5: preset_ = make_preset(show, library, context.now); break;
            case 6: recall_preset(show, read_preset(preset_), {between(0, 3)}, context); break;
            default: patch_layer(show, id, layer_body(), context);
        }
    }

    std::mt19937 random_;
    Json preset_;
};

}  // namespace

TEST_CASE("after any commands the Show is valid, and survives saving, sending and putting back") {
    const unsigned seed = GENERATE(range(1U, 9U));
    CAPTURE(seed);
    Performer performer(seed);
    const Library& library = performer.library;
    for (int round = 0; round < 12; ++round) {
        for (int step = 0; step < 15; ++step) {
            performer.act();
        }
        const Show& show = performer.show;
        const double now = performer.context.now;
        const Json shown = show_json(show, library, now);
        REQUIRE_NOTHROW(expect_layers(shown.at("layers")));

        const Show sent = show_from_wire(parse_json(print_json(to_wire(show))));
        for (const Layer& layer : show.layers) {
            const EffectInfo& info = *library.effect(layer.effect);
            const auto here = values_at(layer, info, show.output, now + 0.5);
            const auto there = values_at(sent.layer(layer.id), info, sent.output, now + 0.5);
            for (std::size_t i = 0; i < here.size(); ++i) {
                REQUIRE_NOTHROW(
                    read_value(info.params[i], value_json(here[i].value), "a live value"));
                REQUIRE((here[i].value == there[i].value && here[i].integral == there[i].integral));
            }
        }

        const Json stored = stored_show(show, now);
        const Show loaded = show_from_stored(parse_json(print_json(stored)), performer.context);
        REQUIRE(print_json(show_json(loaded, library, now).at("layers")) ==
                print_json(shown.at("layers")));
        REQUIRE(print_json(stored_show(loaded, now)) == print_json(stored));

        Show put_back = show;
        replace_show(put_back, shown, performer.context);
        REQUIRE((put_back.layers == show.layers && put_back.output == show.output));
    }
    CHECK(performer.accepted > 90);
}
