#include "media_client/process_pool.hpp"

#include "base/clock.hpp"
#include "link/message.hpp"

namespace vitrine {
namespace {

constexpr double idle_process_seconds = 10;

}  // namespace

std::unique_ptr<MediaProcess> MediaProcessPool::take() {
    const std::lock_guard lock(mutex_);
    return idle_ ? std::move(idle_) : std::make_unique<MediaProcess>();
}

void MediaProcessPool::give_back(std::unique_ptr<MediaProcess> process) {
    const std::lock_guard lock(mutex_);
    keep(std::move(process));
}

void MediaProcessPool::keep_spare() {
    const std::lock_guard lock(mutex_);
    std::unique_ptr<MediaProcess> spare = std::move(idle_);
    if (!spare) {
        spare = std::make_unique<MediaProcess>();
        spare->send({{{"type", "prepare"}}});
    }
    keep(std::move(spare));
}

void MediaProcessPool::keep(std::unique_ptr<MediaProcess> process) {
    idle_ = std::move(process);
    kept_until_ = monotonic_now() + idle_process_seconds;
    if (!ending_) ending_.emplace([this](double now) { return end_idle_process(now); });
}

double MediaProcessPool::end_idle_process(double now) {
    const std::lock_guard lock(mutex_);
    if (now < kept_until_) return kept_until_;
    idle_.reset();
    return now + idle_process_seconds;
}

}  // namespace vitrine
