#pragma once

#include <set>
#include <thread>

#include "base/change_feed.hpp"
#include "catalog/worker.hpp"
#include "show/change.hpp"
#include "store/folder_watch.hpp"

namespace vitrine {

/// Which effects exist. Runs no effect's code in this process. Any thread may call it.
class Catalog {
public:
    /// Reads every effect's declaration before it returns. The folders are absolute. The one
    /// that is `confined_folder` holds only shaders, which reach no file outside it.
    explicit Catalog(std::vector<std::string> folders, std::string confined_folder = {});
    ~Catalog();

    /// Follows the files from now on, and announces each change of the list.
    void follow(ChangeFeed& changes);
    /// Makes calls that wait for a worker give up.
    void stop();

    std::shared_ptr<const EffectList> effects() const;
    /// Throws a Problem (NotFound).
    std::shared_ptr<const EffectEntry> effect(const std::string& id) const;

    /// Reads the file again, and lifts a quarantine. Returns what is then known of it.
    std::shared_ptr<const EffectEntry> reload(const std::string& id);
    /// Reads and draws a shader that was just written. Null if the file is no effect.
    std::shared_ptr<const EffectEntry> compile(const std::string& path);
    /// A new version of a confined shader is refused if it would stall a display of this size. If
    /// it is `in_motion`, a compile there would be seen as a halt, so effects are warmed up first.
    void set_display(PictureSize size, bool in_motion);
    /// Takes in files that have just come or gone, without waiting for the watch to tell of them.
    void notice(const std::set<std::filesystem::path>& paths);
    /// Reads shaders that are in no folder of the catalog's, as if `folder` were the confined one.
    std::vector<Description> describe_confined(const std::vector<std::string>& paths,
                                               const std::string& folder) {
        return worker_.describe(paths, folder);
    }
    /// Has an unchecked effect compiled, after which it is ready or not to be shown.
    void confirm(const std::string& id);
    bool needs_warming_up(const std::string& id) const;
    /// Has a worker fill the driver's cache for the display. Each version gets one try.
    void warm_up(const std::string& id, const Values& values);
    /// What the effect has against the text, if anything.
    std::string validate(const TextCheck& check);
    /// An effect that cannot be shown has been given other values, which may be the cure.
    void retry_soon(const std::string& id);
    /// Takes note of how a version did when it was drawn.
    void judge(std::uint64_t version, const Judgement& judgement);

private:
    enum class Occasion { Start, Change, Request, Retry, Upload };

    void run();
    std::set<std::string> due_for_retry(double now);
    std::vector<std::string> subfolders() const;
    bool concerns_folders(const FolderChanges& changes) const;
    /// Returns those that came or went.
    std::set<std::string> update_subfolders();
    bool is_effect_file(const std::filesystem::path& path) const;
    std::set<std::string> files_in(const std::string& folder) const;
    std::set<std::string> touched_by(const FolderChanges& changes) const;
    void examine(const std::set<std::string>& paths, Occasion occasion);
    void examine(const std::string& path, Description found, Occasion occasion);
    /// Whoever saves a shader wants to know now if it works; a whole collection can wait.
    void confirm_if_few(const std::set<std::string>& paths);
    void run_warm_up(const std::string& id, const EffectVersion& version, const Values& values);
    void watch_dependencies();
    EffectFileMap files() const;
    void publish(bool announce);

    const std::vector<std::string> folders_;
    const std::string confined_folder_;
    std::stop_source stop_;
    Worker worker_;
    FolderWatch watch_;
    std::mutex examining_;  ///< makes examinations take turns, and guards these two
    std::uint64_t versions_ = 0;
    std::shared_ptr<const EffectFiles> uploaded_;  ///< the last, until its file is examined anew

    mutable std::mutex mutex_;  ///< guards the rest, but for the thread
    std::vector<std::string> subfolders_;
    EffectFileMap files_;
    std::shared_ptr<const EffectList> effects_ = std::make_shared<EffectList>();
    ChangeFeed* changes_ = nullptr;
    std::set<std::string> retry_soon_;
    PictureSize display_;
    bool display_in_motion_ = false;
    /// The last version of each effect that was warmed up, by id, and with which values.
    std::map<std::string, std::pair<std::uint64_t, Values>> warmed_up_;

    std::jthread thread_;
};

}  // namespace vitrine
