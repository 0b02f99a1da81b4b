#include "render/display/idle_inhibitor.hpp"

#include <systemd/sd-bus.h>

#include "base/clock.hpp"

namespace vitrine {
namespace {

constexpr const char* saver_name = "org.freedesktop.ScreenSaver";
constexpr const char* saver_path = "/org/freedesktop/ScreenSaver";
constexpr const char* saver_changes =
    "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',"
    "arg0='org.freedesktop.ScreenSaver'";
constexpr double bus_retry_seconds = 2;

}  // namespace

void IdleInhibitor::Disconnect::operator()(sd_bus* bus) const {
    sd_bus_close_unref(bus);
}

void IdleInhibitor::keep(bool standby, double now) {
    // A desktop ends an inhibition when its caller leaves the bus, as it does after a crash.
    if (standby) return bus_.reset();
    if (!bus_ && now >= next_connection_) {
        next_connection_ = now + bus_retry_seconds;
        connect();
    }
    if (!bus_) return;
    if (next_request_ && now >= *next_request_) ask();
    int progress = 1;
    while (progress > 0)
        progress = sd_bus_process(bus_.get(), nullptr);
    if (progress < 0) bus_.reset();
}

void IdleInhibitor::connect() {
    sd_bus* bus = nullptr;
    if (sd_bus_open_user(&bus) < 0) return;
    bus_.reset(bus);
    const auto on_new_saver = [](sd_bus_message*, void* self, sd_bus_error*) {
        static_cast<IdleInhibitor*>(self)->next_request_ = 0;
        return 0;
    };
    sd_bus_add_match_async(bus, nullptr, saver_changes, on_new_saver, nullptr, this);
    next_request_ = 0;
}

void IdleInhibitor::ask() {
    next_request_.reset();
    const auto on_reply = [](sd_bus_message* reply, void* self, sd_bus_error*) {
        // A saver that is absent will be announced; one that refuses may still be starting.
        if (sd_bus_message_is_method_error(reply, nullptr) &&
            !sd_bus_message_is_method_error(reply, SD_BUS_ERROR_SERVICE_UNKNOWN)) {
            static_cast<IdleInhibitor*>(self)->next_request_ = monotonic_now() + bus_retry_seconds;
        }
        return 0;
    };
    sd_bus_call_method_async(bus_.get(), nullptr, saver_name, saver_path, saver_name, "Inhibit",
                             on_reply, this, "ss", "Vitrine", "Showing a picture");
    // Inhibiting does not wake a screen that is already dark.
    sd_bus_call_method_async(bus_.get(), nullptr, saver_name, saver_path, saver_name,
                             "SimulateUserActivity", nullptr, nullptr, "");
}

}  // namespace vitrine
