#include "fleet/wall/asset_offer.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "fleet/wall/messages.hpp"
#include "library/bundle_layout.hpp"
#include "show/stored.hpp"

namespace vitrine {

AssetOffer::AssetOffer(const Identity& self, const FleetSources& sources, const FleetHooks& hooks)
    : self_(self), from_(sources), hooks_(hooks), task_([this](double now) { return tick(now); }) {}

void AssetOffer::publish_again() {
    unpublished_ = true;
    task_.wake();
}

std::optional<FileContent> AssetOffer::find(const std::string& sha256) const {
    const std::lock_guard lock(mutex_);
    return offered_.contains(sha256) ? std::optional(offered_.at(sha256)) : std::nullopt;
}

double AssetOffer::tick(double now) {
    const auto has_changed = [this](std::uint64_t& seen, std::initializer_list<Topic> topics) {
        std::uint64_t sum = 0;
        for (const Topic topic : topics) {
            sum += from_.changes.edition(topic);
        }
        return std::exchange(seen, sum) != sum;
    };
    const auto differs = [](PresetNeeds& old, const PresetNeeds& needs) {
        return std::exchange(old, needs) != needs;
    };
    bool stale = has_changed(library_edition_, {Topic::Effects, Topic::Images, Topic::Fonts});
    stale |= differs(shown_, needs_of_show());
    if (has_changed(plans_edition_,
                    {Topic::Effects, Topic::Presets, Topic::Playlist, Topic::Schedule}))
        stale |= differs(planned_, needs_of_playlists());
    if (stale) make_list();

    const std::uint64_t session = from_.broker.session();
    const bool again = unpublished_.exchange(false) || session != session_;
    session_ = session;
    if (stale || again) {
        list_.url = hooks_.panel_url();
        list_.key = hooks_.followers_key;
        const std::string text = print_wall_message(asset_list_json(list_));
        if (std::exchange(published_, text) != text || again)
            from_.broker.publish(self_.topic("assets"), text, MqttDelivery::Retained);
    }
    return now + 0.25;
}

PresetNeeds AssetOffer::needs_of_show() const {
    const std::shared_ptr<const Show> show = from_.live.snapshot().show;
    std::vector<LayerTarget> layers;
    for (const Layer& layer : show->layers) {
        layers.push_back({layer});
        if (!layer.cross_fade.transition.empty())
            layers.push_back({{.effect = layer.cross_fade.transition}});
    }
    return needs_of(layers, *from_.library.catalog.effects());
}

PresetNeeds AssetOffer::needs_of_playlists() const {
    std::vector<LayerTarget> layers;
    for (const Json& preset : from_.library.presets.list()) {
        const std::string name = preset.at("name");
        if (from_.playlist.naming(name).empty() && !from_.scheduler.names(name)) continue;
        try {
            std::ranges::move(read_preset(without_format(from_.library.presets.file(name))),
                              std::back_inserter(layers));
        } catch (const Problem&) {
            // It will not be shown either, and the playlist says why.
        }
    }
    Json playlists = from_.playlist.named_json();
    playlists.push_back(from_.playlist.json());
    for (const Json& playlist : playlists) {
        for (const Json& entry : playlist.at("entries")) {
            const Json transition = entry.value("transition", Json());
            if (transition.is_string()) layers.push_back({{.effect = transition}});
        }
    }
    return needs_of(layers, *from_.library.catalog.effects());
}

std::vector<AssetName> AssetOffer::names_of(const PresetNeeds& needs) const {
    std::vector<AssetName> names;
    const auto effects = from_.library.catalog.effects();
    for (const std::string& id : needs.effects) {
        if (!effects->contains(id)) continue;
        const bool native = is_native_path(effects->at(id)->path);
        names.push_back({native ? AssetKind::Plugin : AssetKind::Shader, id});
    }
    for (const auto& [path, content] : media_files(needs, from_.library)) {
        const std::string rest = path.substr(path.find('/') + 1);
        names.push_back({path.starts_with(bundle_fonts) ? AssetKind::Font : AssetKind::Image,
                         rest.substr(0, rest.find('/'))});
    }
    return names;
}

void AssetOffer::make_list() {
    std::vector<AssetName> names = names_of(shown_);
    std::ranges::move(names_of(planned_), std::back_inserter(names));
    std::set<AssetName> listed;
    std::map<std::string, FileContent> offered;
    list_.assets.clear();
    for (const AssetName& name : names) {
        if (!listed.insert(name).second) continue;
        try {
            const FileContents contents = local_.contents(name);
            if (contents.empty()) continue;
            list_.assets.push_back({name, local_.describe(contents)});
            if (name.kind == AssetKind::Plugin) continue;
            for (const auto& [file_name, file] : list_.assets.back().files) {
                offered[file.sha256] = contents.at(file_name);
            }
        } catch (const Problem& problem) {
            if (stopping_.stop_requested()) return;
            spdlog::warn("followers are not offered {}: {}", quote(name.name), problem.what());
        }
    }
    const std::lock_guard lock(mutex_);
    offered_ = std::move(offered);
}

}  // namespace vitrine
