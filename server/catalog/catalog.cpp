#include "catalog/catalog.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/clock.hpp"
#include "catalog/effect_folders.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

/// Someone who has saved a file is likely to save it again.
constexpr double editing_seconds = 120;

void log_entry(const EffectEntry& entry) {
    const auto log = spdlog::default_logger()->clone(entry.id);
    if (!entry.notice.empty()) log->warn("{}", entry.notice);
    if (entry.status == EffectStatus::Quarantined) {
        log->error("quarantined: {}. It is tried again in {:.0f} s, or when its file changes",
                   entry.error, entry.retry_at() - entry.struck);
    } else if (entry.status == EffectStatus::Failed) {
        const auto level =
            entry.is_only_for_including() ? spdlog::level::debug : spdlog::level::err;
        log->log(level, "{} failed: {}", entry.path, entry.error);
    } else if (!entry.error.empty()) {
        log->error("the last good version stays, since the new one failed: {}", entry.error);
    }
}

}  // namespace

Catalog::Catalog(std::vector<std::string> folders, std::string confined_folder)
    : folders_(std::move(folders)),
      confined_folder_(std::move(confined_folder)),
      worker_(editing_seconds, stop_.get_token()) {
    watch_dependencies();
    std::set<std::string> paths;
    for (const std::string& folder : folders_) {
        paths.merge(files_in(folder));
    }
    for (const std::string& folder : update_subfolders()) {
        paths.merge(files_in(folder));
    }
    examine(paths, Occasion::Start);
}

Catalog::~Catalog() {
    stop();
}

void Catalog::follow(ChangeFeed& changes) {
    const std::lock_guard lock(mutex_);
    changes_ = &changes;
    thread_ = std::jthread([this] { run(); });
}

void Catalog::stop() {
    stop_.request_stop();
    watch_.wake();
    if (thread_.joinable()) thread_.join();
}

std::shared_ptr<const EffectList> Catalog::effects() const {
    const std::lock_guard lock(mutex_);
    return effects_;
}

EffectFileMap Catalog::files() const {
    const std::lock_guard lock(mutex_);
    return files_;
}

std::shared_ptr<const EffectEntry> Catalog::effect(const std::string& id) const {
    const auto all = effects();
    if (const auto found = all->find(id); found != all->end()) return found->second;
    throw Problem(Cause::NotFound,
                  fmt::format("there is no effect {}; GET /effects lists them", quote(id)));
}

void Catalog::run() {
    while (!stop_.stop_requested()) {
        try {
            FolderChanges changes = watch_.wait(std::chrono::seconds(1));
            for (const std::string& problem : changes.problems) {
                spdlog::warn("{}", problem);
            }
            if (concerns_folders(changes)) {
                const std::set<std::string> came_or_went = update_subfolders();
                changes.rescan.insert(came_or_went.begin(), came_or_went.end());
            }
            if (!changes.empty()) {
                const std::set<std::string> touched = touched_by(changes);
                examine(touched, Occasion::Change);
                confirm_if_few(touched);
            }

            const double now = monotonic_now();
            examine(due_for_retry(now), Occasion::Retry);
            worker_.rest(now);
        } catch (const std::exception& error) {
            if (!stop_.stop_requested()) spdlog::error("cannot read the effects: {}", error.what());
        }
    }
}

void Catalog::retry_soon(const std::string& id) {
    const std::lock_guard lock(mutex_);
    retry_soon_.insert(id);
}

std::set<std::string> Catalog::due_for_retry(double now) {
    // Each try may cost the display a crash, so a guest at a slider gets only a few.
    constexpr int most_hurried_strikes = 3;
    const std::lock_guard lock(mutex_);
    std::set<std::string> due;
    for (const auto& [path, entry] : files_) {
        const bool hurried =
            retry_soon_.contains(entry->id) && entry->strikes <= most_hurried_strikes;
        if (!entry->can_show() && !entry->is_only_for_including() &&
            (hurried || now >= entry->retry_at()))
            due.insert(path);
    }
    retry_soon_.clear();
    return due;
}

std::vector<std::string> Catalog::subfolders() const {
    const std::lock_guard lock(mutex_);
    return subfolders_;
}

bool Catalog::concerns_folders(const FolderChanges& changes) const {
    const std::vector<std::string> known = subfolders();
    return !changes.rescan.empty() ||
           std::ranges::any_of(changes.settled, [&](const std::filesystem::path& path) {
               std::error_code error;
               return is_directory(path, error) || path.filename().native().starts_with("CMake") ||
                      std::ranges::count(known, path.native()) > 0;
           });
}

std::set<std::string> Catalog::update_subfolders() {
    // What is made in a new folder before it is watched shows only in another search.
    std::set<std::string> came_or_went;
    for (int round = 0; round <= max_subfolder_depth; ++round) {
        const std::vector<std::string> old = subfolders();
        const std::vector<std::string> found = find_subfolders(folders_, confined_folder_);
        if (found == old) break;
        std::ranges::set_symmetric_difference(std::set(old.begin(), old.end()),
                                              std::set(found.begin(), found.end()),
                                              std::inserter(came_or_went, came_or_went.end()));
        std::unique_lock lock(mutex_);
        subfolders_ = found;
        lock.unlock();
        watch_dependencies();
    }
    return came_or_went;
}

bool Catalog::is_effect_file(const std::filesystem::path& path) const {
    if (!may_be_effect_file(path)) return false;
    const std::string folder = path.parent_path();
    std::unique_lock lock(mutex_);
    const bool known = files_.contains(path);
    const bool placed =
        std::ranges::count(folders_, folder) > 0 ||
        (is_shader_path(path.native()) && std::ranges::count(subfolders_, folder) > 0);
    lock.unlock();
    // People keep other JSON files beside their shaders.
    return placed && (!is_export_path(path.native()) || known || folder == confined_folder_ ||
                      holds_export(path));
}

std::set<std::string> Catalog::files_in(const std::string& folder) const {
    std::set<std::string> paths;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (is_effect_file(entry.path())) paths.insert(entry.path());
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        spdlog::warn("cannot read the effects in {}: {}", folder, error.message());
    }
    return paths;
}

std::set<std::string> Catalog::touched_by(const FolderChanges& changes) const {
    std::set<std::string> touched;
    std::set<std::string> changed;
    for (const std::filesystem::path& path : changes.settled) {
        if (is_effect_file(path)) touched.insert(path);
        changed.insert({path, path.parent_path()});
    }
    for (const std::filesystem::path& folder : changes.rescan) {
        touched.merge(files_in(folder));
    }
    const auto has_changed = [&](const std::string& path) {
        return changed.contains(path) ||
               (!changes.rescan.empty() &&
                changes.rescan.contains(std::filesystem::path(path).parent_path()));
    };
    for (const auto& [path, entry] : files()) {
        if (has_changed(path) || std::ranges::any_of(entry->depends_on, has_changed))
            touched.insert(path);
    }
    return touched;
}

void Catalog::examine(const std::set<std::string>& paths, Occasion occasion) {
    if (paths.empty()) return;
    const std::lock_guard turn(examining_);
    std::vector<std::string> present;
    for (const std::string& path : paths) {
        if (std::error_code error;
            std::filesystem::is_regular_file(path, error) && is_effect_file(path)) {
            present.push_back(path);
        } else if (const std::lock_guard lock(mutex_); files_.erase(path) > 0) {
            spdlog::info("{} is gone", path);
        }
    }
    std::vector<Description> found = worker_.describe(present, confined_folder_);
    for (std::size_t i = 0; i < present.size(); ++i) {
        examine(present[i], std::move(found[i]), occasion);
    }
    publish(true);
    watch_dependencies();
}

void Catalog::examine(const std::string& path, Description found, Occasion occasion) {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const EffectEntry> old =
        files_.contains(path) ? files_.at(path) : nullptr;
    const PictureSize display = display_;
    const bool in_motion = display_in_motion_;
    const auto warmed = old ? warmed_up_.find(old->id) : warmed_up_.end();
    const Values last_values = warmed == warmed_up_.end() ? Values{} : warmed->second.second;
    lock.unlock();
    const bool same =
        old && old->version.files && found.files && *old->version.files == *found.files;
    if (same && occasion == Occasion::Change && old->can_show() && old->error.empty()) return;
    // The watch tells of an upload too, and a second trial of a broken one would delay the next.
    if (uploaded_ && uploaded_->path == path) {
        if (old && occasion == Occasion::Change && found.files && *found.files == *uploaded_)
            return;
        uploaded_.reset();
    }
    if (occasion == Occasion::Upload) uploaded_ = found.files;

    // A shader file that nobody has used is compiled only when somebody does: there may be
    // thousands.
    const bool pardoned =
        same && occasion == Occasion::Request && old->status == EffectStatus::Quarantined;
    const bool tried =
        found.info && occasion != Occasion::Start && !pardoned &&
        (found.info->native || occasion == Occasion::Request || occasion == Occasion::Upload ||
         (old && old->status != EffectStatus::Unchecked));
    const int pixels =
        path.starts_with(confined_folder_ + '/') ? display.width * display.height : 0;
    if (tried) found.judgement = worker_.trial(found.info->id, *found.files, pixels);
    const std::uint64_t version = ++versions_;
    // The old version may be on the display, which takes the new one as soon as it is listed.
    if (tried && in_motion && old && found.judgement.error.empty())
        run_warm_up(found.info->id, {version, found.files}, last_values);

    lock.lock();
    // The renderer may have judged it meanwhile.
    const EffectEntry* latest = old ? files_.at(path).get() : nullptr;
    const auto entry = std::make_shared<EffectEntry>(
        next_entry(latest, path, found, tried || pardoned, version, monotonic_now()));
    files_[path] = entry;
    lock.unlock();
    const bool no_news = occasion == Occasion::Retry && entry->status == EffectStatus::Failed &&
                         old && entry->error == old->error;
    if (!no_news) log_entry(*entry);
    if (entry->error.empty() && (tried || pardoned)) {
        spdlog::default_logger()->clone(entry->id)->info("loaded {}", path);
    }
}

void Catalog::watch_dependencies() {
    std::set<std::string_view> folders(folders_.begin(), folders_.end());
    const std::vector<std::string> below = subfolders();
    folders.insert(below.begin(), below.end());
    const EffectFileMap all = files();
    for (const auto& [path, entry] : all) {
        for (const std::string_view other : entry->depends_on) {
            folders.insert(other.substr(0, other.rfind('/')));
        }
    }
    watch_.watch({folders.begin(), folders.end()});
}

void Catalog::publish(bool announce) {
    const std::lock_guard lock(mutex_);
    effects_ = std::make_shared<EffectList>(list_effects(files_, folders_, *effects_, subfolders_));
    if (announce && changes_) changes_->announce(Topic::Effects);
}

std::shared_ptr<const EffectEntry> Catalog::reload(const std::string& id) {
    const std::string path = effect(id)->path;
    examine({path}, Occasion::Request);
    // A file that did not load was listed under its name, and may now have another id.
    const auto all = effects();
    const auto found =
        std::ranges::find(*all, path, [](const auto& entry) { return entry.second->path; });
    return found == all->end() ? effect(id) : found->second;
}

std::shared_ptr<const EffectEntry> Catalog::compile(const std::string& path) {
    examine({path}, Occasion::Upload);
    const std::lock_guard lock(mutex_);
    const auto found = files_.find(path);
    return found == files_.end() ? nullptr : found->second;
}

void Catalog::notice(const std::set<std::filesystem::path>& paths) {
    examine(touched_by({.settled = paths}), Occasion::Change);
}

void Catalog::confirm(const std::string& id) {
    const auto entry = effect(id);
    if (entry->status == EffectStatus::Unchecked) {
        judge(entry->version.number, worker_.trial(id, *entry->version.files));
    }
}

void Catalog::set_display(PictureSize size, bool in_motion) {
    const std::lock_guard lock(mutex_);
    display_ = size;
    display_in_motion_ = in_motion;
}

bool Catalog::needs_warming_up(const std::string& id) const {
    const std::lock_guard lock(mutex_);
    const auto effect = effects_->find(id);
    if (!display_in_motion_ || effect == effects_->end() || !effect->second->can_show())
        return false;
    const auto warmed = warmed_up_.find(id);
    return warmed == warmed_up_.end() || warmed->second.first != effect->second->version.number;
}

void Catalog::warm_up(const std::string& id, const Values& values) {
    if (!needs_warming_up(id)) return;
    const auto entry = effect(id);
    if (entry->can_show()) run_warm_up(id, entry->version, values);
}

void Catalog::run_warm_up(const std::string& id, const EffectVersion& version,
                          const Values& values) {
    std::unique_lock lock(mutex_);
    const PictureSize size = display_;
    lock.unlock();
    try {
        worker_.warm_up(id, *version.files, values, size);
    } catch (const Problem& problem) {
        spdlog::debug("{} was not warmed up: {}", id, problem.what());
    }
    lock.lock();
    std::erase_if(warmed_up_, [this](const auto& each) { return !effects_->contains(each.first); });
    warmed_up_[id] = {version.number, values};
}

void Catalog::confirm_if_few(const std::set<std::string>& paths) {
    constexpr std::size_t few = 8;
    if (paths.empty() || paths.size() > few) return;
    const auto all = effects();
    for (const auto& [id, entry] : *all) {
        if (paths.contains(entry->path)) confirm(id);
    }
}

std::string Catalog::validate(const TextCheck& check) {
    const auto entry = effect(check.effect);
    if (!entry->version.files) return {};
    std::string wrong;
    const Judgement judgement = worker_.validate(*entry, check.param, check.text, wrong);
    return judgement.error.empty() ? wrong : "the effect's check of it failed: " + judgement.error;
}

void Catalog::judge(std::uint64_t version, const Judgement& judgement) {
    std::unique_lock lock(mutex_);
    const auto file =
        std::ranges::find(files_, version, [](const auto& f) { return f.second->version.number; });
    if (file == files_.end()) return;
    EffectEntry entry = *file->second;
    const bool good = judgement.error.empty();
    const bool noticed = entry.can_show() && entry.notice.empty() && !judgement.notice.empty();
    if (good ? entry.status != EffectStatus::Unchecked && !noticed : !entry.can_show()) return;
    if (good) {
        entry.notice = judgement.notice;
        entry.status = EffectStatus::Ready;
    } else {
        condemn(entry, judgement, monotonic_now());
    }
    file->second = std::make_shared<EffectEntry>(entry);
    lock.unlock();
    log_entry(entry);
    // Scrolling through a gallery passes thousands, which is not worth a new list for each.
    publish(!good || noticed);
}

}  // namespace vitrine
