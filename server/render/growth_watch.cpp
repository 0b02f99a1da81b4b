#include "render/growth_watch.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cinttypes>
#include <fstream>

#include "link/crash_handler.hpp"

namespace vitrine {
namespace {

std::int64_t within_limit(decltype(RLIMIT_AS) resource, std::int64_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_cur < static_cast<rlim_t>(most) ? static_cast<std::int64_t>(limit.rlim_cur)
                                                      : most;
}

/// The least of the machine's memory, the process's limits, and its service's or container's.
std::int64_t memory_ceiling() {
    std::int64_t bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * getpagesize();
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        std::int64_t most = 0;
        if (line.starts_with("0::") &&
            std::ifstream("/sys/fs/cgroup" + line.substr(3) + "/memory.max") >> most)
            bytes = std::min(bytes, most);
    }
    return within_limit(RLIMIT_AS, within_limit(RLIMIT_DATA, bytes));
}

}  // namespace

GrowthWatch::GrowthWatch()
    : statm_(open_file("/proc/self/statm", O_RDONLY)),
      max_descriptors_(within_limit(RLIMIT_NOFILE, 1024)),
      max_bytes_(memory_ceiling()),
      start_(now()) {}

Holding GrowthWatch::now() const {
    std::array<char, 160> text{};
    std::int64_t data_pages = 0;
    if (pread(statm_.get(), text.data(), text.size() - 1, 0) > 0)
        std::sscanf(text.data(), "%*s %*s %*s %*s %*s %" SCNd64, &data_pages);
    const Descriptor lowest_free(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    return {data_pages * getpagesize(), lowest_free ? lowest_free.get() : max_descriptors_};
}

Holding GrowthWatch::growth() const {
    const Holding present = now();
    return {present.bytes - start_.bytes, present.descriptors - start_.descriptors};
}

void GrowthWatch::charge(const std::string& effect, Call call, const Holding& before) {
    constexpr std::size_t accounts_kept = 256;
    if (accounts_.size() > accounts_kept)
        std::erase_if(accounts_, [](const auto& each) { return each.second.instances <= 0; });
    const Holding after = now();
    Account& account = accounts_[effect];
    account.held.bytes += after.bytes - before.bytes;
    account.held.descriptors += after.descriptors - before.descriptors;
    if (call == Call::Steady) account.steady_bytes += after.bytes - before.bytes;
    account.instances += call == Call::Create ? 1 : call == Call::Destroy ? -1 : 0;

    // What a call takes may be given back outside any, so an account counts only as far as the
    // process has really grown. A plugin with no instance has less excuse.
    const bool running = account.instances > 0;
    const std::int64_t divisor = running ? 4 : 16;
    const std::int64_t descriptors =
        std::min(account.held.descriptors, after.descriptors - start_.descriptors);
    const std::int64_t bytes =
        std::min(running ? account.steady_bytes : account.held.bytes, after.bytes - start_.bytes);
    if (descriptors > max_descriptors_ / divisor)
        give_up(ExitNote::Guilty, effect, fmt::format("leaked {} file descriptors", descriptors));
    if (bytes > std::min(max_bytes_, std::int64_t{4} << 30) / divisor)
        give_up(ExitNote::Guilty, effect, fmt::format("leaked {} MiB of memory", bytes >> 20));
}

void GrowthWatch::check_whole(const std::string& suspect) const {
    const Holding grown = growth();
    if (grown.descriptors > max_descriptors_ * 3 / 4)
        give_up(ExitNote::Suspect, suspect, "ran short of file descriptors");
    if (grown.bytes > max_bytes_ * 3 / 4)
        give_up(ExitNote::Suspect, suspect, fmt::format("grew by {} MiB", grown.bytes >> 20));
}

}  // namespace vitrine
