// The child of `vitrine check`: runs the checks on one file, in order, and says what it is at.

#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <future>
#include <utility>

#include "cli/check/check.hpp"
#include "cli/check/declaration.hpp"
#include "cli/check/trials.hpp"
#include "link/message.hpp"
#include "link/parent.hpp"
#include "render/display/display.hpp"

namespace vitrine {
namespace {

/// A match after a line break is only the end of a file, whose first lines have since been removed.
bool embeds(const std::string& library, const std::string& text) {
    const std::string stored = text + '\0';
    for (std::size_t at = 0; (at = library.find(stored, at + 1)) != std::string::npos;) {
        if (library[at - 1] != '\n') return true;
    }
    return false;
}

/// What ships is the library alone. Gives the names of the GLSL files that it does not hold.
std::vector<std::string> leave_out_sources(EffectFiles& plugin) {
    std::vector<std::string> newer;
    for (const auto& [path, text] : std::exchange(plugin.companions, {})) {
        const std::string name = std::filesystem::path(path).filename();
        if (!name.starts_with('.') && !embeds(plugin.bytes, text)) newer.push_back(name);
    }
    return newer;
}

Verdict advise_build(const std::vector<std::string>& newer_sources) {
    return {Grade::Advice, fmt::format("the library was built before the last change to {}, and is "
                                       "checked as it is; build again",
                                       fmt::join(newer_sources, ", "))};
}

class Checker {
public:
    explicit Checker(Parent& parent) : parent_(parent) {}

    void check(const std::string& path) {
        std::vector<std::string> newer_sources;
        // There is no GL context yet, as there may be none when the server reads a descriptor.
        const bool loaded = attempt("descriptor", [&] {
            EffectFiles files = read_effect(path);
            if (is_native_path(path)) newer_sources = leave_out_sources(files);
            const EffectVersion version{1, std::make_shared<EffectFiles>(std::move(files))};
            effect_ = std::make_shared<LoadedEffect>(
                parent_.pulse(), std::filesystem::path(path).stem(), version, Mapping::PrivateCopy);
            return check_declaration(*effect_);
        });
        if (!newer_sources.empty()) attempt("sources", [&] { return advise_build(newer_sources); });
        if (!loaded || !draw()) return;
        if (effect_->module().code()) attempt("unloading", [this] { return unload(); });
    }

private:
    /// Returns whether the effect could be drawn at all.
    bool draw() {
        std::optional<TestRig> rig;
        std::optional<Trials> trials;
        const bool drew = attempt("drawing", [&] {
            {
                const Mark opening(parent_.pulse(), Phase::Display, "");
                display_ = open_headless();
                rig.emplace(parent_.pulse(), effect_, now_);
            }
            return trials.emplace(*rig, now_).drawing();
        });
        if (!drew) return false;
        attempt("repeats", [&] { return trials->repeats(); });
        attempt("instances", [&] { return trials->instances(); });
        attempt("sizes", [&] { return trials->sizes(); });
        attempt("limits", [&] { return trials->limits(); });
        attempt("pointer", [&] { return trials->pointer(); });
        attempt("part", [&] { return trials->part(); });
        attempt("cost", [&] { return trials->cost(); });
        attempt("leaks", [&] { return trials->leaks(); });
        attempt("GL errors", [&] { return rig->gl_errors().verdict(); });
        return true;
    }

    Verdict unload() {
        const void* code = effect_->module().code();
        effect_.reset();
        if (Dl_info library{}; dladdr(code, &library) == 0) return {Grade::Pass, "nothing stays"};
        return {Grade::Advice,
                "the library stays in memory, so each reload adds a copy; the usual causes are a "
                "thread_local with a destructor, and a build without vitrine_add_effect"};
    }

    bool attempt(const char* check, const std::function<Verdict()>& body) {
        check_ = check;
        now_.set("");
        Verdict verdict;
        try {
            verdict = body();
        } catch (const std::exception& error) {
            verdict = {Grade::Fail, now_.of(error.what())};
        }
        parent_.send({{{"type", "verdict"}, {"grade", verdict.grade}, {"text", verdict.text}}});
        return verdict.grade != Grade::Fail;
    }

    Parent& parent_;
    std::string check_;
    Circumstances now_{[this](const std::string& doing) {
        parent_.send({{{"type", "doing"}, {"check", check_}, {"text", doing}}});
    }};
    std::unique_ptr<Display> display_;
    std::shared_ptr<LoadedEffect> effect_;
};

}  // namespace

int run_checker() {
    Parent parent;
    std::promise<Message> asked;
    parent.listen([&asked](Message message) { asked.set_value(std::move(message)); });
    const Message request = asked.get_future().get();
    Checker checker(parent);
    checker.check(request.blob);
    parent.answer(request.head.at("ask"), {{{"type", "checked"}}});
    // The parent ends this process.
    for (;;) {
        pause();
    }
}

}  // namespace vitrine
