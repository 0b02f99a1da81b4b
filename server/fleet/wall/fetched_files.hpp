#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "store/data_folder.hpp"

namespace vitrine {

/// Which files in the data folder came from a leader, and so may be replaced or deleted. For one
/// thread; failures throw a Problem.
class FetchedFiles {
public:
    explicit FetchedFiles(DataFolder& folder);

    /// Before a file is replaced: one that is this machine's own moves to set-aside/.
    void make_way(const std::filesystem::path& path);
    void add(const std::filesystem::path& path, double unix_time);
    /// Deletes those that have not been among the wanted ones for a week.
    void keep(const std::set<std::filesystem::path>& wanted, double unix_time);

private:
    struct Entry {
        std::uint64_t version = 0;
        double wanted = 0;  ///< unix time, to within a day
    };

    bool is_fetched(const std::filesystem::path& path) const;
    void save();

    DataFolder& folder_;
    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace vitrine
