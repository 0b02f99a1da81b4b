#include "base/periodic_task.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "base/clock.hpp"

namespace vitrine {

PeriodicTask::PeriodicTask(std::function<double(double now)> chore)
    : thread_([this, chore = std::move(chore)](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
              double next = monotonic_now() + 1;
              try {
                  next = chore(monotonic_now());
              } catch (const std::exception& error) {
                  spdlog::error("{}", error.what());
              }
              std::unique_lock lock(mutex_);
              alarm_.wait_until(lock, stop, time_point_at(next), [this] { return woken_; });
              woken_ = false;
          }
      }) {}

void PeriodicTask::wake() {
    const std::lock_guard lock(mutex_);
    woken_ = true;
    alarm_.notify_one();
}

bool sleep_until(double instant, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time_point_at(instant),
                                             [] { return false; });
    return !stop.stop_requested();
}

}  // namespace vitrine
