#pragma once

#include "catalog/catalog.hpp"

namespace vitrine {

inline constexpr int thumbnail_width = 320;
inline constexpr int thumbnail_height = 180;

/// Effects' thumbnails, drawn on demand by a worker of their own. Any thread may call it.
class Thumbnails {
public:
    explicit Thumbnails(Catalog& catalog) : catalog_(catalog) {}

    /// A JPEG file. Throws a Problem: Conflict if it cannot be drawn, Busy if too many are waiting.
    std::string of(const std::string& id);

    /// Ends an idle worker, and forgets effects that are gone.
    void rest(double now);
    void stop() { stop_.request_stop(); }

private:
    struct Drawn {
        std::uint64_t version = 0;
        std::string jpeg;
        std::string error;
        double at = 0;
    };

    std::optional<Drawn> cached(const EffectEntry& effect);

    Catalog& catalog_;
    std::stop_source stop_;
    Worker worker_{3, stop_.get_token()};
    std::timed_mutex drawing_;
    std::mutex mutex_;  ///< guards drawn_
    std::map<std::string, Drawn> drawn_;
};

}  // namespace vitrine
