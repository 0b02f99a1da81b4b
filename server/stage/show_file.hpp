#pragma once

#include "stage/stage.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// show.json: read at the start, and written a second after changes stop, or every 30 s while they
/// go on. Any thread may call it.
class ShowFile {
public:
    /// Gives the stage the show that was saved, if there is one.
    ShowFile(DataFolder& folder, Stage& stage);

    /// Saves if it is time to.
    void tick(double now);
    /// Saves what is unsaved.
    void flush();
    /// Why the last save failed, or nothing.
    std::string error() const;

private:
    void save(double now);

    DataFolder& folder_;
    Stage& stage_;
    std::mutex saving_;  ///< guards the members down to `written_`
    std::uint64_t saved_edits_ = 0;
    std::uint64_t seen_edits_ = 0;
    double quiet_since_ = 0;
    double unsaved_since_ = 0;
    double not_before_ = 0;
    std::string written_;

    mutable std::mutex mutex_;  ///< guards error_
    std::string error_;
};

}  // namespace vitrine
