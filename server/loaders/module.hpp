#pragma once

#include <vitrine/pointers.h>

#include <memory>
#include <span>
#include <string>

#include "base/problem.hpp"
#include "show/effect.hpp"

namespace vitrine {

/// An effect's own code misbehaved. Any other Problem from a module means that its file is wrong.
class EffectFault : public Problem {
public:
    explicit EffectFault(const std::string& detail) : Problem(Cause::Internal, detail) {}
};

struct PickedObject {
    int object = 0;
    std::string name;
};

/// What the host may save on an instance, going by its last frame.
struct Savings {
    /// That frame follows from the values, images, pointer and sizes alone, as every one will.
    bool timeless = false;
    /// It is like the one before if those were. If that one was offered, nothing was drawn.
    bool repeated = false;
    bool sharp = false;      ///< it must have all its pixels
    bool postponed = false;  ///< it drew nothing, and goes on with its start in the next call
};

/// What an instance may leave undone in one frame.
struct Offers {
    bool last_picture = false;  ///< the target holds the last frame, which had the same inputs
    bool postponing = false;    ///< another picture can be shown meanwhile
};

class FrameSignals;

/// A running effect. Every call, the destructor too, needs the GL context in its default state.
class Instance {
public:
    virtual ~Instance() = default;

    /// For the call that follows. Null where there are none.
    virtual void use_signals(const FrameSignals* /*signals*/) {}
    /// For the `render` that follows.
    virtual void use_pointers(std::span<const vitrine_pointer> /*pointers*/) {}
    /// For the `render` that follows.
    virtual void offer(Offers /*offers*/) {}
    virtual Savings savings() const { return {}; }
    /// Draws into the frame's framebuffer, which is bound. False while it is still catching up.
    virtual bool render(const vitrine_frame& frame) = 0;
    virtual PickedObject pick(const vitrine_frame& /*frame*/, int /*x*/, int /*y*/) { return {}; }
};

/// A loaded effect file. It must outlive its instances. Only `create` needs GL.
class Module {
public:
    virtual ~Module() = default;

    virtual const EffectInfo& info() const = 0;
    virtual std::unique_ptr<Instance> create() = 0;
    /// What is wrong with a text parameter's value, or nothing.
    virtual std::string validate(const std::string& /*param*/, const std::string& /*text*/) {
        return {};
    }
    /// Where its machine code is mapped, if it has any.
    virtual const void* code() const { return nullptr; }
};

/// Reads an effect's file and those that belong with it. A file in `confined_folder` must be a
/// shader, and can include and import nothing outside that folder.
EffectFiles read_effect(const std::string& path, const std::string& confined_folder = {});

/// Where a library is mapped from. A debugger finds symbols only for one loaded in place; only a
/// private copy is safe from being rebuilt while it runs.
enum class Mapping { PrivateCopy, InPlace };

std::unique_ptr<Module> load_effect(const EffectFiles& files, Mapping mapping);

}  // namespace vitrine
