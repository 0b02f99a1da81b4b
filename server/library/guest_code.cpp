#include "library/guest_code.hpp"

#include <spdlog/spdlog.h>

#include <numeric>

#include "base/problem.hpp"

namespace vitrine {

std::string GuestCode::make() const {
    try {
        const std::vector<std::string> rows = make_();
        return std::accumulate(rows.begin(), rows.end(), std::string());
    } catch (const Problem& problem) {
        spdlog::debug("there is no code for guests: {}", problem.what());
        return {};
    }
}

std::string GuestCode::modules() {
    const std::lock_guard turn(making_);
    if (!modules_) modules_ = make();
    return *modules_;
}

void GuestCode::refresh() {
    const std::lock_guard turn(making_);
    if (!modules_) return;
    std::string now = make();
    if (now == *modules_) return;
    modules_ = std::move(now);
    ++version_;
    changes_.announce(Topic::Images);
}

}  // namespace vitrine
