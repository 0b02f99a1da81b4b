#include "cli/preset_scene.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "cli/terminal_log.hpp"
#include "image/builtin.hpp"
#include "loaders/module.hpp"
#include "media_client/image_reader.hpp"
#include "show/stored.hpp"
#include "store/data_folder.hpp"
#include "store/document.hpp"
#include "store/files.hpp"
#include "store/names.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

/// Puts into a scene what its layers need, with no catalog and no hold on the data folder.
class SceneLibrary : public Library {
public:
    SceneLibrary(Scene& scene, const std::string& data, const std::vector<std::string>& folders)
        : scene_(scene), data_(std::filesystem::absolute(data)), folders_(folders) {}

    void add(const LayerSettings& layer) {
        if (!modules_.contains(layer.effect)) add_effect(layer.effect);
        for (const ParamSpec& spec : effect(layer.effect)->params) {
            if (spec.names_image())
                add_image(std::get<std::string>(setting(layer, layer.effect, spec)), spec.type);
        }
    }

    std::shared_ptr<const EffectInfo> effect(const std::string& id) const override {
        const auto found = modules_.find(id);
        if (found == modules_.end()) return nullptr;
        return {found->second, &found->second->info()};
    }
    bool can_show(const std::string& id) const override { return modules_.contains(id); }
    std::string last_resort() const override { return {}; }
    // `add` has refused what these two would.
    void require_effect(const std::string&, std::string_view) const override {}
    void require_image(const std::string&, ParamType, std::string_view) const override {}
    std::string text_problem(const TextCheck& check) const override {
        return modules_.at(check.effect)->validate(check.param, check.text);
    }

private:
    void add_effect(const std::string& id) {
        // A preset names an effect by its id: a path would let a stranger's file load a library.
        const auto files = std::make_shared<EffectFiles>(find_effect_by_id(id, data_, folders_));
        modules_[id] = load_effect(*files, Mapping::PrivateCopy);
        scene_.effects[id] = {modules_.size(), files};
    }

    void add_image(const std::string& name, ParamType type) {
        if (name == below_image && type == ParamType::Image) return;
        if (name == guest_qr_image && type == ParamType::Image) {
            scene_.images[name] = {.kind = ImageKind::QrCode};
            return;
        }
        if (name.starts_with(source_prefix)) {
            throw Problem(Cause::WrongValue,
                          quote(name) + " is a live source, which only a server can show");
        }
        std::optional<ImageFacts> facts = builtin_facts(name);
        const std::string source = facts ? name : (image_folder(data_) / name).string();
        if (!facts && (!is_good_name(name) || !file_stamp(source))) {
            throw Problem(Cause::NotFound,
                          fmt::format("there is no image {} in {}; --data names the data folder",
                                      quote(name), image_folder(data_).string()));
        }
        try {
            if (!facts) facts = reader_.inspect(source);
        } catch (const Problem& problem) {
            throw Problem(problem.cause(), fmt::format("{}: {}", source, problem.what()));
        }
        if (!(type == ParamType::Image ? facts->image : facts->environment)) {
            throw Problem(Cause::WrongValue,
                          fmt::format("{} cannot serve as an {}", quote(name), type_name(type)));
        }
        scene_.images[name] = image_source(source, "", *facts);
    }

    Scene& scene_;
    std::filesystem::path data_;
    const std::vector<std::string>& folders_;
    std::map<std::string, std::shared_ptr<Module>> modules_;
    MediaProcessPool processes_;
    ImageReader reader_{processes_};
};

std::vector<LayerTarget> read_preset_file(const std::string& file) {
    try {
        if (const std::optional<Json> document = read_document(file)) return read_preset(*document);
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), fmt::format("{}: {}", file, problem.what()));
    }
    throw Problem(Cause::NotFound, "there is no file " + file);
}

}  // namespace

bool is_preset_path(const std::string& path) {
    return has_extension(path, ".json") && !holds_export(path);
}

Scene preset_scene(const std::string& file, const std::string& data,
                   const std::vector<std::string>& folders) {
    std::vector<LayerTarget> layers = read_preset_file(file);
    std::erase_if(layers, [](const LayerTarget& layer) { return layer.weight() == 0; });

    Scene scene;
    scene.show.output.paused = true;
    SceneLibrary library(scene, data, folders);
    for (const LayerTarget& layer : layers) {
        try {
            library.add(layer);
        } catch (const Problem& problem) {
            throw Problem(problem.cause(),
                          fmt::format("{}: layer {}: {}", file, quote(layer.id), problem.what()));
        }
    }
    for (const std::string& skipped : recall_preset(scene.show, layers, {}, {0, library})) {
        fmt::print(stderr, "vitrine: {}\n", printable(skipped));
    }
    return scene;
}

}  // namespace vitrine
