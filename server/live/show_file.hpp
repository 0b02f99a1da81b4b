#pragma once

#include "live/live_show.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// show.json: read at the start, and written a second after changes stop, or every 30 s while they
/// go on. Any thread may call it.
class ShowFile {
public:
    /// Brings back the show that was saved, if there is one.
    ShowFile(DataFolder& folder, LiveShow& live);

    /// Saves if it is time to.
    void tick(double now);
    /// Saves what is unsaved.
    void flush();

private:
    void save(double now);

    DataFolder& folder_;
    LiveShow& live_;
    std::mutex saving_;  ///< guards the rest
    std::uint64_t saved_edits_ = 0;
    std::uint64_t seen_edits_ = 0;
    double quiet_since_ = 0;
    double unsaved_since_ = 0;
    double not_before_ = 0;
    std::string written_;

    std::string logged_error_;
};

}  // namespace vitrine
