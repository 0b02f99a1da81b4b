#pragma once

// What is known of each effect file, and how that changes. No I/O.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "link/scene.hpp"

namespace vitrine {

enum class EffectStatus { Ready, Unchecked, Failed, Quarantined };

/// What came of running an effect's code. No error means that all went well.
struct Judgement {
    std::string error;
    bool fault = false;  ///< its code misbehaved, as opposed to its file being wrong
    std::string notice;  ///< why its picture is black, if it is and the cause is known
};

/// A file as the worker found it. Either pointer is null if it did not get that far.
struct Description {
    std::shared_ptr<const EffectFiles> files;
    std::shared_ptr<const EffectInfo> info;
    Judgement judgement;
};

struct EffectEntry {
    std::string id;
    std::string path;
    EffectStatus status = EffectStatus::Failed;
    /// May be set while it is ready: the file is broken, and the last good version stands in.
    std::string error;
    EffectVersion version;
    std::shared_ptr<const EffectInfo> info;
    /// Other files, and folders of them, whose change is a change of this effect.
    std::vector<std::string> depends_on;

    std::string notice;       ///< from drawing this version
    std::string distinction;  ///< follows a name that another effect has too

    int strikes = 0;
    double struck = 0;

    bool can_show() const {
        return status == EffectStatus::Ready || status == EffectStatus::Unchecked;
    }
    bool is_only_for_including() const;
    /// When one that cannot be shown is next given a chance: after 30 s, then four times as long
    /// each time.
    double retry_at() const;
};

/// The entry after its file was read anew. `tried` says that the judgement includes drawing a
/// frame.
EffectEntry next_entry(const EffectEntry* old, const std::string& path, const Description& found,
                       bool tried, std::uint64_t version, double now);
void condemn(EffectEntry& entry, const Judgement& judgement, double now);

using EffectFileMap = std::map<std::string, std::shared_ptr<const EffectEntry>>;
/// By id.
using EffectList = std::map<std::string, std::shared_ptr<const EffectEntry>>;

/// Gives each id to one of the files, which are by path. A later folder hides an earlier one. A
/// file that loses its id to a neighbour, or is broken and would hide a good one, is listed as
/// failed under its file name. A shader in one of the `subfolders` gets only an id that is free,
/// and otherwise has its folder's name put before it. What other shaders include is left out.
EffectList list_effects(const EffectFileMap& files, const std::vector<std::string>& folders,
                        const EffectList& before, const std::vector<std::string>& subfolders = {});

/// As the API gives them.
Json effect_json(const EffectEntry& entry, bool with_params);
Json effects_json(const EffectList& effects, bool with_params);
std::string_view status_name(EffectStatus status);

}  // namespace vitrine
