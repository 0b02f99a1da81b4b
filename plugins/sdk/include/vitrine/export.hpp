#pragma once

// Turns a class and its parameter struct into the C descriptor.

#include <vitrine/pointers.h>

#include <cstdio>
#include <exception>
#include <string>
#include <vector>
#include <vitrine/frame.hpp>
#include <vitrine/walk.hpp>

namespace vitrine {

enum class Kind : uint32_t {
    Generator = VITRINE_KIND_GENERATOR,  ///< a filter if an image defaults to "@below"
    Transition = VITRINE_KIND_TRANSITION,
};

struct About {
    const char* id = nullptr;
    const char* name = nullptr;
    const char* description = nullptr;
    Kind kind = Kind::Generator;
    bool stateful = false;      ///< the picture depends on earlier frames
    bool pointer = false;       ///< reads the frame's pointer
    bool covers = false;        ///< writes every pixel and needs no depth, so nothing is cleared
    bool all_pointers = false;  ///< takes several presses at once: see pointers.hpp
};

/// What `render` may return instead of void. `Again` asks for another frame even if time stands.
enum class Drawn : int32_t { Done = VITRINE_RENDER_DONE, Again = VITRINE_RENDER_AGAIN };

/// What `Picked pick(const Frame&, const Params&, glm::ivec2 pixel)` returns.
struct Picked {
    int object = 0;
    std::string name;
};

namespace detail {

/// Keeps exceptions on the plugin's side of the boundary.
template <class Result, class Body>
Result guarded(Result failure, const Body& body) noexcept {
    try {
        return body();
    } catch (const std::exception& error) {
        host()->fail(host(), error.what());
    } catch (...) {
        host()->fail(host(), "an exception that is not a std::exception");
    }
    return failure;
}

template <class Effect, class Params>
class Exported {
public:
    explicit Exported(const About& about) {
        bool validates = false;
        for_each_param(declared_, [&](const Param& param) {
            vitrine_param& row = rows_.emplace_back(param.declared);
            row.options = param.options.data();
            row.option_count = static_cast<uint32_t>(param.options.size());
            row.option_stride = sizeof(vitrine_option);
            validates = validates || param.validator;
        });
        descriptor_.abi_version = VITRINE_ABI_VERSION;
        descriptor_.size = sizeof descriptor_;
        descriptor_.id = about.id;
        descriptor_.name = about.name;
        descriptor_.description = about.description;
        descriptor_.kind = static_cast<uint32_t>(about.kind);
        descriptor_.flags =
            (about.stateful ? VITRINE_EFFECT_STATEFUL : 0) |
            (about.pointer ? VITRINE_EFFECT_POINTER : 0) |
            (about.covers ? VITRINE_EFFECT_COVERS : 0) |
            (about.all_pointers ? VITRINE_EFFECT_POINTER | int{VITRINE_EFFECT_ALL_POINTERS} : 0);
        descriptor_.params = rows_.data();
        descriptor_.param_count = static_cast<uint32_t>(rows_.size());
        descriptor_.param_stride = sizeof(vitrine_param);
        descriptor_.create = create;
        descriptor_.destroy = destroy;
        descriptor_.render = render;
        if constexpr (requires { &Effect::pick; }) descriptor_.pick = pick;
        if (validates) descriptor_.validate = validate;
    }

    const vitrine_effect* descriptor() const { return &descriptor_; }

private:
    struct Running {
        Params params;
        Effect effect;

        void take_values(const vitrine_frame& frame) {
            const char* at = reinterpret_cast<const char*>(frame.values);
            for_each_param(params, [&](Param& param) {
                param.current = *reinterpret_cast<const vitrine_value*>(at);
                at += frame.value_stride;
            });
        }
    };

    static void* create(const vitrine_host* new_host) {
        current_host = new_host;
        gladLoadGLUserPtr(
            [](void*, const char* name) { return host()->get_proc_address(host(), name); },
            nullptr);
        return guarded<void*>(nullptr, [] { return new Running(); });
    }

    static void destroy(void* instance) { delete static_cast<Running*>(instance); }

    static int32_t render(void* instance, const vitrine_frame* raw) {
        return guarded<int32_t>(VITRINE_RENDER_FAILED, [&]() -> int32_t {
            Running& running = *static_cast<Running*>(instance);
            running.take_values(*raw);
            for_each_param(running.params, [&](auto& param) {
                if constexpr (std::is_base_of_v<Rate, std::remove_cvref_t<decltype(param)>>)
                    param.advance(raw->delta);
            });
            const auto draw = [&] { return running.effect.render(Frame(*raw), running.params); };
            if constexpr (std::is_void_v<decltype(draw())>) {
                draw();
                return VITRINE_RENDER_DONE;
            } else {
                return static_cast<int32_t>(draw());
            }
        });
    }

    static int32_t pick(void* instance, const vitrine_frame* raw, int32_t x, int32_t y, char* name,
                        size_t capacity) {
        return guarded<int32_t>(-1, [&] {
            Running& running = *static_cast<Running*>(instance);
            running.take_values(*raw);
            const Picked picked = running.effect.pick(Frame(*raw), running.params, {x, y});
            std::snprintf(name, capacity, "%s", picked.name.c_str());
            return picked.object;
        });
    }

    static int32_t validate(const char* id, const char* text, char* message, size_t capacity) {
        std::string wrong;
        try {
            const Params params;
            for_each_param(params, [&](const Param& param) {
                if (param.validator && std::string_view(id) == param.declared.id) {
                    wrong = param.validator(text);
                }
            });
        } catch (const std::exception& error) {
            wrong = error.what();
        }
        std::snprintf(message, capacity, "%s", wrong.c_str());
        return wrong.empty();
    }

    Params declared_;
    std::vector<vitrine_param> rows_;
    vitrine_effect descriptor_{};
};

}  // namespace detail
}  // namespace vitrine

/// Exports an effect. What follows the two types initialises a vitrine::About.
#define VITRINE_EFFECT(Effect, Params, ...)                              \
    extern "C" const vitrine_effect* vitrine_effect_entry() {            \
        static const vitrine::detail::Exported<Effect, Params> exported( \
            vitrine::About{__VA_ARGS__});                                \
        return exported.descriptor();                                    \
    }
