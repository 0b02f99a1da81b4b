#pragma once

#include <memory>
#include <optional>

struct sd_bus;

namespace vitrine {

/// Asks a desktop such as GNOME or KDE, over the session bus, not to blank the screen. It never
/// waits for an answer, and does nothing where there is no bus.
class IdleInhibitor {
public:
    IdleInhibitor() = default;
    IdleInhibitor(const IdleInhibitor&) = delete;
    IdleInhibitor& operator=(const IdleInhibitor&) = delete;

    /// Call it at least every second or so.
    void keep(bool standby, double now);

private:
    void connect();
    void ask();

    struct Disconnect {
        void operator()(sd_bus* bus) const;
    };
    std::unique_ptr<sd_bus, Disconnect> bus_;
    double next_connection_ = 0;
    std::optional<double> next_request_;
};

}  // namespace vitrine
