// Messages between the processes. Random bytes would never get past the JSON, so an input is read
// as a list of harms to do to a true message: first to its values, then to its bytes.

#include "../unit/show/library.hpp"
#include "expect.hpp"
#include "link/message.hpp"
#include "link/scene.hpp"
#include "show/pointer.hpp"
#include "show/stored.hpp"
#include "show/views.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

class Harms {
public:
    explicit Harms(std::string_view input) : rest_(input) {}

    /// From 0 up to but not including `count`.
    std::size_t choose(std::size_t count) {
        std::size_t number = 0;
        for (const unsigned char byte : take(count > 256 ? 2 : 1)) {
            number = number << 8 | byte;
        }
        return number % count;
    }

    void do_to(Json& json) {
        if (!json.is_structured() || json.empty() || choose(16) == 15) {
            json = value();
            return;
        }
        const auto part = std::next(json.begin(), static_cast<std::ptrdiff_t>(choose(json.size())));
        if (choose(16) == 15) {
            json.erase(part);
        } else {
            do_to(*part);
        }
    }

    void do_to(std::string& bytes) {
        const std::size_t at = choose(bytes.size() + 1);
        const std::size_t cut = choose(4);
        bytes.replace(at, cut, take(choose(4)));
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    double number() {
        constexpr std::array edges{0.0, 1.0, -1.0, 0.5, 1e-320, 1e9, 1e19, 1.7e308, -1.7e308};
        return edges.at(choose(edges.size()));
    }

    Json value() {
        switch (choose(7)) {
            case 0: return choose(16);
            case 1: return number();
            case 2: return choose(2) == 1;
            case 3: return take(choose(16));
            case 4: return {number(), number()};
            case 5: return {number(), number(), number(), number()};
            default: return nullptr;
        }
    }

    std::string_view rest_;
};

Message description() {
    EffectInfo info = *TestLibrary().effect("a");
    info.params.push_back({.id = "near", .initial = 0.5, .role = ParamRole::Zoom});
    info.params.push_back({.id = "at",
                           .type = ParamType::Point,
                           .initial = Numbers{0, 0},
                           .role = ParamRole::Pointer});
    info.params.push_back({.id = "under", .type = ParamType::Image, .initial = "@below"});
    Message message{{{"info", to_wire(info)}}};
    put_files(message, {"/a.so", "code", {{"/a.frag", "one"}, {"/b.frag", "two"}}, {"/"}});
    return message;
}

Message scene_in_mid_fade() {
    TestShow test;
    test.patch(1, R"({"params": {"size": 9, "spin": 2, "mode": "y", "fire": true}, "fade": 5})");
    test.show.leaving.push_back({test.show.layers[0]});
    return {scene_to_wire({1, test.show, {{"a", {1}}}, {{"sky", {"sky", "1"}}}})};
}

/// Whatever the declaration, no use of it may make a show that the renderer or the disk refuses.
void use(const EffectInfo& info, Harms& harms) {
    TestShow test;
    Show& show = test.show = new_show(info.id, 0);
    test.library.effects = {{info.id, std::make_shared<EffectInfo>(info)}};
    follow_declarations(show, test.context);
    print_json(params_json(info));

    Json limits = Json::object();
    for (const ParamSpec& spec : info.params) {
        if (!spec.bounded || !std::holds_alternative<double>(spec.initial)) continue;
        limits[spec.id] = harms.choose(2) == 1 ? spec.min[0] : spec.max[0];
    }
    patch_layer(show, "main", {{"params", limits}, {"fade", harms.choose(3)}}, test.context);
    test.context.now = 1;
    using Type = PointerEvent::Type;
    for (const Type type : {Type::Down, Type::Move, Type::Up, Type::Wheel}) {
        apply_pointer(show, {type, 0.1 * static_cast<int>(type), 0.5, 1}, 1.5, test.context);
    }
    select_object(show, "main", 3, test.context);
    if (harms.choose(2) == 1) move_output(show, {.time = max_time, .speed = max_speed}, 0, 1);

    const auto passed = [](const Json& json) { return parse_json(print_json(json)); };
    show_from_stored(passed(stored_show(show, 2)), test.context);
    recall_preset(show, read_preset(passed(make_preset(show, test.library, 2))), {1}, test.context);
    print_json(show_json(show, test.library, 2));
    const Show sent = show_from_wire(passed(to_wire(show)));
    expect(values_at(sent.layers[0], info, sent.output, 2).size() == info.params.size(),
           "each parameter has a value");
}

std::optional<EffectInfo> receive(std::string_view bytes, std::size_t piece) try {
    MessageReader reader;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        reader.feed(bytes.substr(at, piece));
        while (const std::optional<Message> message = reader.next()) {
            if (message->head.contains("show")) {
                scene_from_wire(message->head);
                continue;
            }
            expect(take_files(*message).bytes.size() <= message->blob.size(), "a file was sent");
            return effect_from_wire(message->head.at("info"));
        }
    }
    return std::nullopt;
} catch (const Problem&) {
    return std::nullopt;
} catch (const Json::exception&) {
    return std::nullopt;
}

}  // namespace
}  // namespace vitrine

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace vitrine;
    static const std::array samples{description(), scene_in_mid_fade()};
    Harms harms({reinterpret_cast<const char*>(data), size});

    Message message = samples.at(harms.choose(samples.size()));
    for (std::size_t left = harms.choose(8); left > 0; --left) {
        harms.do_to(message.head);
    }
    std::string bytes = encode_message(message);
    for (std::size_t left = harms.choose(3); left > 0; --left) {
        harms.do_to(bytes);
    }
    if (const auto info = receive(bytes, 5 + 50 * harms.choose(256))) use(*info, harms);
    return 0;
}
