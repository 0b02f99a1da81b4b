#include "store/folder_watch.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "base/wake_event.hpp"

namespace vitrine {
namespace {

using WatchClock = std::chrono::steady_clock;

std::string watch_failure(int error) {
    if (error == ENOSPC) return "no inotify watch is left; raise fs.inotify.max_user_watches";
    if (error == EMFILE) return "no inotify instance is left; raise fs.inotify.max_user_instances";
    return std::generic_category().message(error);
}

Descriptor open_inotify() {
    const int opened = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (opened < 0) throw Problem(Cause::Busy, "cannot watch folders: " + watch_failure(errno));
    return Descriptor(opened);
}

/// A file that has changed and is not yet reported.
struct Unsettled {
    enum class Stage {
        Created,  ///< A link, unless it is opened at once.
        Opened,   ///< By its maker, or by someone quick to read a new link.
        Writing,
        Resting,
    };

    Stage stage = Stage::Resting;
    WatchClock::time_point due;
    /// When it was first whole, if it has not been removed since.
    std::optional<WatchClock::time_point> first_whole;
};

}  // namespace

class FolderWatch::State {
public:
    explicit State(const SettleTimes& times) : times_(times) {}

    void watch(const std::set<std::filesystem::path>& folders) {
        const std::scoped_lock lock(mutex_);
        const auto old = std::exchange(folders_, {});
        for (const auto& path : folders) {
            const auto known = old.find(path);
            Folder& folder = folders_[path] = known == old.end() ? Folder{} : known->second;
            if (known == old.end()) folder.watch = add_watch(path, folder);
        }
        for (const auto& [path, folder] : old)
            release(folder.watch);
    }

    FolderChanges wait(std::chrono::milliseconds timeout) {
        const auto start = WatchClock::now();
        for (bool woken = false;;) {
            std::unique_lock lock(mutex_);
            read_events();
            const auto now = WatchClock::now();
            if (now >= next_search_) search(now);
            const auto next = harvest(now);
            const auto left = timeout - std::chrono::floor<std::chrono::milliseconds>(now - start);
            if (!ready_.empty() || woken || left.count() <= 0) return std::exchange(ready_, {});
            lock.unlock();

            const auto nap =
                std::min(left, std::chrono::ceil<std::chrono::milliseconds>(next - now));
            std::array<pollfd, 2> watched{{{inotify_.get(), POLLIN}, {alarm_.fd(), POLLIN}}};
            poll(watched.data(), watched.size(), static_cast<int>(nap.count()));
            woken = watched[1].revents && alarm_.clear();
        }
    }

    void wake() const { alarm_.set(); }

private:
    using Stage = Unsettled::Stage;

    struct Folder {
        /// -1 while it is missing. Two paths to one folder share a number.
        int watch = -1;
        bool complained = false;
        std::optional<WatchClock::time_point> rescan_due;
        std::map<std::string, Unsettled> files;
    };

    int add_watch(const std::filesystem::path& path, Folder& folder) {
        constexpr std::uint32_t events = IN_CREATE | IN_OPEN | IN_MODIFY | IN_CLOSE | IN_MOVE |
                                         IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;
        const int watch = inotify_add_watch(inotify_.get(), path.c_str(),
                                            events | IN_ONLYDIR | IN_EXCL_UNLINK | IN_MASK_ADD);
        const int error = errno;
        const bool failed = watch < 0 && error != ENOENT && error != ENOTDIR;
        if (!std::exchange(folder.complained, failed) && failed) {
            ready_.problems.push_back(fmt::format("changes in {} will not be noticed: {}",
                                                  path.string(), watch_failure(error)));
        }
        return watch;
    }

    void release(int watch) const {
        const auto uses = [&](const auto& entry) { return entry.second.watch == watch; };
        if (watch >= 0 && std::ranges::none_of(folders_, uses))
            inotify_rm_watch(inotify_.get(), watch);
    }

    /// Watching a folder again gives the same number unless the path now leads elsewhere. No event
    /// tells of that when a parent is renamed, a link is redirected or a disk is mounted.
    void search(WatchClock::time_point now) {
        next_search_ = now + times_.search;
        for (auto& [path, folder] : folders_) {
            const int watch = add_watch(path, folder);
            if (watch == folder.watch) continue;
            release(std::exchange(folder.watch, watch));
            // A folder that comes back keeps the grace that its removal began.
            const auto due = now + (watch < 0 ? times_.removal : times_.quiet);
            folder.rescan_due = std::max(due, folder.rescan_due.value_or(due));
        }
    }

    /// Takes all that is queued, or enough to be getting on with.
    void read_events() {
        alignas(inotify_event) std::array<char, 0x10000> buffer;
        const ssize_t size = read(inotify_.get(), buffer.data(), buffer.size());
        const auto now = WatchClock::now();
        for (ssize_t at = 0; at < size;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(buffer.data() + at);
            at += static_cast<ssize_t>(sizeof event + event.len);
            for (auto& [path, folder] : folders_) {
                if (event.mask & IN_Q_OVERFLOW) {
                    folder.rescan_due = now + times_.quiet;
                } else if (event.wd == folder.watch && event.len > 0) {
                    note(path, folder, event, now);
                } else if (event.wd == folder.watch &&
                           event.mask & (IN_DELETE_SELF | IN_MOVE_SELF)) {
                    folder.rescan_due = now + times_.removal;
                    next_search_ = now;
                }
            }
        }
    }

    void note(const std::filesystem::path& path, Folder& folder, const inotify_event& event,
              WatchClock::time_point now) {
        const std::uint32_t mask = event.mask;
        const bool reading = mask & (IN_OPEN | IN_CLOSE_NOWRITE);
        if (reading && (mask & IN_ISDIR || !folder.files.contains(event.name))) return;
        Unsettled& file = folder.files[event.name];
        const auto whole = [&] {
            file.first_whole = file.first_whole.value_or(now);
            file.stage = Stage::Resting;
            file.due = std::min(now + times_.quiet, *file.first_whole + times_.busy);
        };
        // Some changes, such as truncate(2), are followed by no close. They count in the end.
        const auto open = [&](Stage stage) {
            file.stage = stage;
            file.due = now + std::chrono::seconds(30);
        };

        std::error_code unknown;
        if (mask & IN_CREATE) {
            file = {Stage::Created, now + times_.quiet, file.first_whole};
        } else if (mask & IN_OPEN) {
            if (file.stage == Stage::Created) open(Stage::Opened);
        } else if (mask & IN_CLOSE_NOWRITE) {
            if (file.stage == Stage::Opened && file_size(path / event.name, unknown) > 0) whole();
        } else if (mask & IN_MODIFY || (mask & IN_MOVED_TO && event.cookie == moving_unfinished_)) {
            open(Stage::Writing);
        } else if (mask & (IN_CLOSE_WRITE | IN_MOVED_TO)) {
            whole();
        } else {
            if (mask & IN_MOVED_FROM && file.stage == Stage::Writing)
                moving_unfinished_ = event.cookie;
            file = {Stage::Resting, now + times_.removal};
        }
    }

    /// Moves what is due into `ready_`, and tells when to look again.
    WatchClock::time_point harvest(WatchClock::time_point now) {
        auto next = next_search_;
        const auto is_due = [&](WatchClock::time_point due) {
            if (due > now) next = std::min(next, due);
            return due <= now;
        };
        for (auto& entry : folders_) {
            const std::filesystem::path& path = entry.first;
            Folder& folder = entry.second;
            if (folder.rescan_due && is_due(*folder.rescan_due)) {
                ready_.rescan.insert(path);
                folder.rescan_due.reset();
            }
            std::erase_if(folder.files, [&](const auto& file) {
                if (!is_due(file.second.due)) return false;
                ready_.settled.insert(path / file.first);
                return true;
            });
        }
        return next;
    }

    const SettleTimes times_;
    const Descriptor inotify_ = open_inotify();
    const WakeEvent alarm_{"cannot watch folders"};

    std::mutex mutex_;  // Guards all below.
    std::map<std::filesystem::path, Folder> folders_;
    WatchClock::time_point next_search_;
    /// The cookie that pairs the two halves of the last rename of a file still being written.
    std::optional<std::uint32_t> moving_unfinished_;
    FolderChanges ready_;
};

FolderWatch::FolderWatch(const SettleTimes& times) : state_(std::make_unique<State>(times)) {}

FolderWatch::~FolderWatch() = default;

void FolderWatch::watch(const std::set<std::filesystem::path>& folders) {
    state_->watch(folders);
}

FolderChanges FolderWatch::wait(std::chrono::milliseconds timeout) {
    return state_->wait(timeout);
}

void FolderWatch::wake() {
    state_->wake();
}

}  // namespace vitrine
