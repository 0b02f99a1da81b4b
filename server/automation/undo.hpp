#pragma once

#include "automation/preset_references.hpp"

namespace vitrine {

/// Takes the owner's changes back, and makes them again. Any thread may call it.
class Undo {
public:
    Undo(History& history, LiveShow& live, Presets& presets, PlaylistPlayer& playlist,
         Scheduler& scheduler, PresetReferences& references)
        : history_(history),
          live_(live),
          presets_(presets),
          playlist_(playlist),
          scheduler_(scheduler),
          references_(references) {}

    /// The next change that way, or the one with this id. Returns it. If it throws a Problem, the
    /// history is as it was.
    Change go(History::Way way, std::optional<std::uint64_t> id);

private:
    void exchange_layers(Change& change);

    History& history_;
    LiveShow& live_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    Scheduler& scheduler_;
    PresetReferences& references_;
    std::mutex going_;
};

}  // namespace vitrine
