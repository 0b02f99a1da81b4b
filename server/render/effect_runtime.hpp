#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "link/pulse.hpp"
#include "link/scene.hpp"
#include "loaders/module.hpp"
#include "render/growth_watch.hpp"
#include "render/passes.hpp"
#include "render/reduced_drawing.hpp"
#include "render/sources/source_cache.hpp"

namespace vitrine {

/// An effect's code in this process, loaded and unloaded under its mark. Needs no GL.
class LoadedEffect {
public:
    /// `id` is for the mark, and may be a guess.
    LoadedEffect(Pulse& pulse, std::string id, const EffectVersion& version, Mapping mapping);
    LoadedEffect(const LoadedEffect&) = delete;
    LoadedEffect& operator=(const LoadedEffect&) = delete;
    ~LoadedEffect();

    const std::string& id() const { return id_; }
    std::uint64_t version() const { return version_; }
    /// Its name in marks, as VERSION/ID: the fault of an old version is not its successor's.
    const std::string& tag() const { return tag_; }
    Module& module() const { return *module_; }
    /// What is wrong with a text parameter's value, or nothing.
    std::string validate(const std::string& param, const std::string& text) const;
    /// Puts what `wrapper` makes of the module in its place, to watch its calls.
    void wrap(const std::function<std::unique_ptr<Module>(std::unique_ptr<Module>)>& wrapper) {
        module_ = wrapper(std::move(module_));
    }

private:
    Pulse& pulse_;
    std::string id_;
    std::uint64_t version_;
    std::string tag_;
    std::unique_ptr<Module> module_;
};

/// Runs an effect's code under its mark. A fault is given the name of the phase.
void run_marked(Pulse& pulse, Phase phase, const std::string& id,
                const std::function<void()>& call);

/// What all the effects in one GL context share.
class EffectRuntime {
public:
    /// Told once of each version that draws, with no problem, and of each that cannot.
    using Listener =
        std::function<void(const std::string& id, std::uint64_t version, const Problem* problem)>;

    /// On the display, values are guarded, leaks are watched for, and a GPU's reset ends the
    /// process. Elsewhere, whatever goes wrong is the caller's to hear of.
    enum class Use { Display, Offline };

    EffectRuntime(Pulse& pulse, Use use, Listener listener);

    RateOffsets& rate_offsets() const { return pulse_.rate_offsets; }
    bool on_display() const { return growth_.has_value(); }

    /// One module serves all layers that show the same version.
    std::shared_ptr<LoadedEffect> load(const std::string& id, const EffectVersion& version);
    /// Makes `load` give this for its version, for as long as the caller holds it.
    void offer(const std::shared_ptr<LoadedEffect>& effect) { loaded_[effect->version()] = effect; }

    /// Runs an effect's code under its mark, and there cleans GL's state and waits for GL to
    /// finish, so that a shader that never ends is known to be this effect's. `settled` is for a
    /// frame that should need no more memory than the last.
    void call(Phase phase, const LoadedEffect& effect, const std::function<void()>& body,
              bool settled = false);
    /// Waits for all that GL has been given. `effect` is the tag of the one that gave it, if any.
    void finish_gl(const std::string& effect = {});
    void report(const std::string& id, std::uint64_t version, const Problem* problem);
    bool has_failed(std::uint64_t version) const { return failed_.contains(version); }
    /// Forgets the failures of versions that the scene no longer has.
    void tidy(const Scene& scene);

    /// A depth and stencil buffer, for one effect at a time.
    GLuint depth(PictureSize size);

    SourceCache sources;
    Passes passes;
    Reduction reduction;

private:
    Pulse& pulse_;
    std::optional<GrowthWatch> growth_;
    GLenum (*reset_status_)() = nullptr;
    Listener listener_;
    std::map<std::uint64_t, std::weak_ptr<LoadedEffect>> loaded_;
    std::set<std::uint64_t> failed_;
    Renderbuffer depth_;
    PictureSize depth_size_;
};

}  // namespace vitrine
