#include "catalog/catalog.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/clock.hpp"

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
