#pragma once

#include "automation/scheduler.hpp"

namespace vitrine {

/// A preset that a playlist or the schedule names is followed to its new name, and not deleted.
/// Any thread may call it, and failures throw a Problem.
class PresetReferences {
public:
    /// Finishes a renaming that a power cut interrupted.
    PresetReferences(DataFolder& folder, Presets& presets, PlaylistPlayer& playlist,
                     Scheduler& scheduler);

    StoredPreset rename(const std::string& name, const std::string& new_name);
    void remove(const std::string& name);
    /// Needs `lock_names`.
    void require_unused(const std::string& name) const;

private:
    /// Points both at whichever of the two names the preset has, and ends the renaming.
    void settle(const std::string& one, const std::string& other);

    DataFolder& folder_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    Scheduler& scheduler_;
};

}  // namespace vitrine
