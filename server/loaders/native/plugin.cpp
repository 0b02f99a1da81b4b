#include "loaders/native/plugin.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include "loaders/native/descriptor.hpp"
#include "loaders/native/host.hpp"
#include "loaders/native/library.hpp"
#include "loaders/needed_file.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_library_bytes = std::size_t{256} << 20;
constexpr std::size_t max_source_bytes = std::size_t{4} << 20;

/// A plugin that does not use the C++ layer may let an exception out after all.
template <class Call>
auto contained(const Call& call) {
    try {
        return call();
    } catch (const std::exception& error) {
        throw EffectFault(error.what());
    } catch (...) {
        throw EffectFault("an exception that is not a std::exception");
    }
}

class PluginInstance : public Instance {
public:
    PluginInstance(const vitrine_effect& effect, PluginHost& host) : effect_(effect), host_(host) {
        host_.begin_call();
        self_ = contained([&] { return effect_.create(host_.abi()); });
        if (!self_) host_.throw_failure();
        savings_.sharp = host_.savings().sharp;
    }
    ~PluginInstance() override {
        host_.begin_call();
        effect_.destroy(self_);
    }

    void use_signals(const FrameSignals* signals) override { signals_ = signals; }
    void use_pointers(std::span<const vitrine_pointer> pointers) override { pointers_ = pointers; }
    void offer(Offers offers) override { offers_ = offers; }
    Savings savings() const override { return savings_; }

    bool render(const vitrine_frame& frame) override {
        host_.begin_call(std::exchange(signals_, nullptr), std::exchange(pointers_, {}),
                         std::exchange(offers_, {}));
        const int result = contained([&] { return effect_.render(self_, &frame); });
        if (result < 0) host_.throw_failure();
        savings_.repeated = host_.savings().repeated;
        savings_.sharp |= host_.savings().sharp;
        savings_.postponed = host_.savings().postponed;
        return result != VITRINE_RENDER_AGAIN && !savings_.postponed;
    }

    PickedObject pick(const vitrine_frame& frame, int x, int y) override {
        if (!effect_.pick) return {};
        std::array<char, 256> name{};
        host_.begin_call();
        const int object =
            contained([&] { return effect_.pick(self_, &frame, x, y, name.data(), name.size()); });
        if (object < 0) host_.throw_failure();
        name.back() = '\0';
        return {object, name.data()};
    }

private:
    const vitrine_effect& effect_;
    PluginHost& host_;
    void* self_ = nullptr;
    Savings savings_;
    // For the next `render` only.
    const FrameSignals* signals_ = nullptr;
    std::span<const vitrine_pointer> pointers_;
    Offers offers_;
};

class Plugin : public Module {
public:
    Plugin(const EffectFiles& files, Mapping mapping)
        : library_(files, mapping),
          effect_(read_descriptor(contained([&] { return library_.descriptor(); }))),
          info_(describe(effect_)),
          host_(info_, files.companions) {}

    const EffectInfo& info() const override { return info_; }
    const void* code() const override { return library_.base(); }

    std::unique_ptr<Instance> create() override {
        return std::make_unique<PluginInstance>(effect_, host_);
    }

    std::string validate(const std::string& param, const std::string& text) override {
        std::array<char, 1024> message{};
        host_.begin_call();
        if (!effect_.validate || contained([&] {
                return effect_.validate(param.c_str(), text.c_str(), message.data(),
                                        message.size());
            })) {
            return {};
        }
        message.back() = '\0';
        return message[0] ? message.data() : "the effect does not take this text";
    }

private:
    SharedLibrary library_;
    vitrine_effect effect_;
    EffectInfo info_;
    PluginHost host_;
};

}  // namespace

EffectFiles read_plugin(const std::string& path) {
    namespace fs = std::filesystem;
    EffectFiles files{path, read_needed_file(path, max_library_bytes)};
    std::error_code missing;
    const std::string note = fs::weakly_canonical(path, missing).replace_extension(".sources");
    if (!fs::is_regular_file(note, missing)) return files;

    std::string folder = read_needed_file(note, max_source_bytes);
    folder.erase(folder.find_last_not_of("\r\n") + 1);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string source = entry.path();
        const fs::path extension = entry.path().extension();
        if ((extension == ".vert" || extension == ".frag" || extension == ".glsl") &&
            entry.is_regular_file(missing)) {
            files.companions[source] = read_needed_file(source, max_source_bytes);
        }
    }
    if (!files.companions.empty()) files.watched.push_back(folder);
    return files;
}

std::unique_ptr<Module> load_plugin(const EffectFiles& files, Mapping mapping) {
    return std::make_unique<Plugin>(files, mapping);
}

}  // namespace vitrine
