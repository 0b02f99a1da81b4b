#include "link/process_facts.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace vitrine {
namespace {

std::vector<std::filesystem::path> proc_entries(int pid, const char* folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code gone;
    for (std::filesystem::directory_iterator at(fmt::format("/proc/{}/{}", pid, folder), gone), end;
         at != end; at.increment(gone)) {
        entries.push_back(at->path());
    }
    return entries;
}

}  // namespace

Activity activity_of(int pid) {
    Activity activity;
    for (const std::filesystem::path& thread : proc_entries(pid, "task")) {
        std::string line;
        std::getline(std::ifstream(thread / "stat"), line);
        const std::size_t name_end = line.rfind(") ");
        if (name_end == std::string::npos) continue;
        const char state = line[name_end + 2];
        line.resize(name_end);
        activity.runnable |= state == 'R';
        if (thread.filename() == std::to_string(pid)) {
            activity.main_state = state;
        } else if (state == 'R' && line.find("(llvmpipe-") == std::string::npos) {
            activity.helper_runnable = true;
            activity.driver_runnable |= line.find(':') != std::string::npos;
        }
    }
    clockid_t clock = 0;
    if (timespec used{}; clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
        activity.cpu_seconds =
            static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
    return activity;
}

Usage usage_of(int pid) {
    std::uint64_t mapped_pages = 0;
    std::uint64_t resident_pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", pid)) >> mapped_pages >> resident_pages;
    return {resident_pages * getpagesize(), static_cast<int>(proc_entries(pid, "fd").size()),
            static_cast<int>(proc_entries(pid, "task").size())};
}

}  // namespace vitrine
