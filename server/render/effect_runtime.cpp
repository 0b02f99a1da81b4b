#include "render/effect_runtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "link/crash_handler.hpp"
#include "loaders/gl_table.hpp"
#include "render/gl_state.hpp"
#include "render/heap.hpp"

namespace vitrine {

void run_marked(Pulse& pulse, Phase phase, const std::string& id,
                const std::function<void()>& call) {
    const Mark mark(pulse, phase, id);
    try {
        call();
    } catch (const EffectFault& fault) {
        throw EffectFault(
            fmt::format("threw an exception in {}: {}", phase_name(phase), fault.what()));
    } catch (const Problem&) {
        throw;
    } catch (...) {
        // Such as one from a library's initialiser, which leaves the dynamic loader in ruins.
        // Unwinding any further would take away the mark that says whose it is.
        std::terminate();
    }
}

LoadedEffect::LoadedEffect(Pulse& pulse, std::string id, const EffectVersion& version,
                           Mapping mapping)
    : pulse_(pulse),
      id_(std::move(id)),
      version_(version.number),
      tag_(fmt::format("{}/{}", version_, id_)) {
    run_marked(pulse_, Phase::Load, tag_, [&] { module_ = load_effect(*version.files, mapping); });
    if (const void* code = module_->code()) {
        claim_code(tag_, code, version.files->bytes.size());
        pulse_.last_loaded.set(tag_);
    }
}

LoadedEffect::~LoadedEffect() {
    const Mark mark(pulse_, Phase::Destroy, tag_);
    module_.reset();
}

std::string LoadedEffect::validate(const std::string& param, const std::string& text) const {
    std::string wrong;
    run_marked(pulse_, Phase::Validate, tag_, [&] { wrong = module_->validate(param, text); });
    return wrong;
}

EffectRuntime::EffectRuntime(Pulse& pulse, Use use, Listener listener)
    : sources(use == Use::Display), pulse_(pulse), listener_(std::move(listener)) {
    if (use == Use::Display) {
        growth_.emplace();
        if (gl_has_extension("GL_ARB_robustness"))
            reset_status_ =
                reinterpret_cast<GLenum (*)()>(gl_function("glGetGraphicsResetStatusARB"));
    }
    count_compiling_calls(pulse.gl_calls);
    tune_heap();
    reset_gl_state();
}

std::shared_ptr<LoadedEffect> EffectRuntime::load(const std::string& id,
                                                  const EffectVersion& version) {
    std::shared_ptr<LoadedEffect> effect = loaded_[version.number].lock();
    if (!effect) {
        effect = std::make_shared<LoadedEffect>(pulse_, id, version, Mapping::PrivateCopy);
        offer(effect);
    }
    return effect;
}

void EffectRuntime::finish_gl(const std::string& effect) {
    pulse_.awaits_gl = true;
    glFinish();
    pulse_.awaits_gl = false;
    if (reset_status_ && reset_status_() != GL_NO_ERROR)
        give_up(ExitNote::Suspect, effect, "lost its GPU to a reset");
}

void EffectRuntime::call(Phase phase, const LoadedEffect& effect, const std::function<void()>& body,
                         bool settled) {
    using Call = GrowthWatch::Call;
    const bool watched = growth_ && effect.module().code();
    const Holding before = watched ? growth_->now() : Holding{};
    run_marked(pulse_, phase, effect.tag(), [&] {
        const auto clean_up = [&](bool succeeded) {
            finish_gl(effect.tag());
            reset_gl_state();
            if (!watched) return;
            growth_->charge(effect.tag(),
                            phase == Phase::Create && succeeded ? Call::Create
                            : phase == Phase::Destroy           ? Call::Destroy
                            : settled                           ? Call::Steady
                                                                : Call::Setup,
                            before);
            // Whoever finds nothing left is not the one that took it.
            growth_->check_whole(pulse_.last_loaded.get());
        };
        reset_gl_state();
        try {
            body();
        } catch (...) {
            clean_up(false);
            throw;
        }
        clean_up(true);
    });
}

void EffectRuntime::report(const std::string& id, std::uint64_t version, const Problem* problem) {
    if (!problem || failed_.insert(version).second) listener_(id, version, problem);
}

void EffectRuntime::tidy(const Scene& scene) {
    std::erase_if(loaded_, [](const auto& entry) { return entry.second.expired(); });
    std::erase_if(failed_, [&](std::uint64_t version) {
        return std::ranges::none_of(scene.effects,
                                    [&](const auto& e) { return e.second.number == version; });
    });
    sources.end_frame();
    if (growth_) growth_->check_whole(pulse_.last_loaded.get());
}

GLuint EffectRuntime::depth(PictureSize size) {
    // A larger one serves too, and layers of several sizes take turns in every frame.
    size = {std::max(size.width, depth_size_.width), std::max(size.height, depth_size_.height)};
    if (std::exchange(depth_size_, size) != size) {
        glBindRenderbuffer(GL_RENDERBUFFER, depth_);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size.width, size.height);
        glBindRenderbuffer(GL_RENDERBUFFER, 0);
    }
    return depth_;
}

}  // namespace vitrine
