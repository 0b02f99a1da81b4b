#include "library/live_sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "library/cameras.hpp"
#include "library/source_address.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

constexpr const char* sources_file = "sources.json";
constexpr std::size_t max_sources = 100;
constexpr std::size_t max_password_bytes = 1024;

std::string read_password(const Json& json) {
    if (json.is_null()) return "";
    const auto* text = json.get_ptr<const std::string*>();
    if (text && text->size() <= max_password_bytes &&
        std::ranges::none_of(*text, [](unsigned char c) { return c < ' '; })) {
        return *text;
    }
    throw Problem(Cause::WrongValue,
                  fmt::format("password must be null, or one line of text of at most {} bytes",
                              max_password_bytes));
}

[[noreturn]] void refuse_unknown_source(const std::string& name) {
    throw Problem(Cause::NotFound,
                  fmt::format("there is no source {}; GET /sources lists them", quote(name)));
}

}  // namespace

LiveSources::LiveSources(DataFolder& folder, ChangeFeed& changes)
    : folder_(folder), changes_(changes) {
    const auto take = [this](const Json& document) {
        Entries entries;
        for (const auto& item : required(document, sources_file, "sources").items()) {
            entries[item.key()] = read_entry(item.value(), nullptr);
        }
        entries_ = std::move(entries);
    };
    folder_.load(sources_file, take, Secrecy::HoldsSecrets);
}

LiveSources::Entries LiveSources::entries() const {
    const std::lock_guard lock(mutex_);
    return entries_;
}

Json LiveSources::json() const {
    const std::vector<Camera> cameras = find_cameras();
    const std::lock_guard lock(mutex_);
    Json sources = Json::array();
    const auto add = [&](const std::string& name, const Entry& entry, const Camera* camera) {
        const auto found = states_.find(entry.version);
        const SourceState state = found == states_.end() ? SourceState{} : found->second;
        sources.push_back({{"name", name},
                           {"uri", entry.uri},
                           {"has_password", !entry.password.empty()},
                           {"found", camera != nullptr},
                           {"label", camera ? camera->label : name},
                           {"state", state.live            ? "live"
                                     : state.error.empty() ? "idle"
                                                           : "offline"},
                           {"error", text_or_null(state.error)}});
    };
    for (const Camera& camera : cameras) {
        if (entries_.contains(camera.name)) continue;
        add(camera.name, {camera_uri(camera.name).value_or(""), "", camera.name}, &camera);
    }
    for (const auto& [name, entry] : entries_) {
        add(name, entry, nullptr);
    }
    return sources;
}

Json LiveSources::json(const std::string& name) const {
    for (const Json& source : json()) {
        if (source.at("name") == name) return source;
    }
    refuse_unknown_source(name);
}

LiveSources::Entry LiveSources::read_entry(const Json& body, const Entry* before) {
    // A message about a value of the wrong type would quote it, password and all.
    if (!body.is_object() || !body.contains("uri") || !body.at("uri").is_string()) {
        throw Problem(Cause::WrongValue, "a source must be an object with the text `uri`");
    }
    expect_object(body, "a source",
                  {"uri", "password", "name", "has_password", "found", "label", "state", "error"});
    const SourceAddress address = parse_source_address(body.at("uri"));
    Entry entry{address.uri};
    if (const auto given = body.find("password"); given != body.end()) {
        entry.password = read_password(*given);
    } else if (address.password) {
        entry.password = read_password(*address.password);
    } else if (before && parse_source_address(before->uri).host == address.host) {
        entry.password = before->password;
    }
    const bool same = before && before->uri == entry.uri && before->password == entry.password;
    entry.version = same ? before->version : std::to_string(++versions_);
    return entry;
}

bool LiveSources::put(const std::string& name, const Json& body) {
    check_name("a source", name);
    const std::lock_guard turn(changing_);
    Entries changed = entries();
    const auto before = changed.find(name);
    const bool fresh = before == changed.end();
    if (fresh && changed.size() >= max_sources) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is room for {} sources; delete some first", max_sources));
    }
    changed[name] = read_entry(body, fresh ? nullptr : &before->second);
    save(std::move(changed));
    return fresh;
}

void LiveSources::remove(const std::string& name) {
    const std::lock_guard turn(changing_);
    Entries changed = entries();
    if (changed.erase(name) > 0) return save(std::move(changed));
    if (std::ranges::count(find_cameras(), name, &Camera::name) == 0) refuse_unknown_source(name);
    throw Problem(Cause::Conflict,
                  quote(name) + " is a camera, and is listed until it is unplugged");
}

void LiveSources::save(Entries entries) {
    Json sources = Json::object();
    for (const auto& [name, entry] : entries) {
        sources[name] = {{"uri", entry.uri}};
        if (!entry.password.empty()) sources[name]["password"] = entry.password;
    }
    folder_.save(sources_file, {{"sources", sources}}, Secrecy::HoldsSecrets);
    const std::lock_guard lock(mutex_);
    entries_ = std::move(entries);
    changes_.announce(Topic::Sources);
    // To the show, a source is an image.
    changes_.announce(Topic::Images);
}

std::optional<ImageSource> LiveSources::find(const std::string& name) const {
    ImageSource source{.kind = ImageKind::Live, .name = name};
    const std::lock_guard lock(mutex_);
    if (const auto found = entries_.find(name); found != entries_.end()) {
        source.source = found->second.uri;
        source.password = found->second.password;
        source.version = found->second.version;
    } else if (const std::optional<std::string> uri = camera_uri(name)) {
        source.source = *uri;
        source.version = name;
    } else {
        return std::nullopt;
    }
    return source;
}

void LiveSources::report(const SourceStates& states) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(states_, states) != states) changes_.announce(Topic::Sources);
}

}  // namespace vitrine
