#include "render/display/screen_power.hpp"

#include "link/crash_handler.hpp"

// These come last, since they define None and other plain words.
#include <X11/Xlib.h>
#include <X11/extensions/dpms.h>

namespace vitrine {

ScreenPower::ScreenPower() : connection_(XOpenDisplay(nullptr)) {
    // Xlib would call exit, perhaps inside an effect's call, which would get the blame.
    XSetIOErrorHandler([](Display*) -> int { end_blameless(); });
}

ScreenPower::~ScreenPower() {
    if (connection_) XCloseDisplay(connection_);
}

void ScreenPower::keep_saver_settings(const std::function<void()>& step) {
    if (!connection_) return step();
    int timeout = 0;
    int interval = 0;
    int blanking = 0;
    int exposures = 0;
    XGetScreenSaver(connection_, &timeout, &interval, &blanking, &exposures);
    step();
    XSetScreenSaver(connection_, timeout, interval, blanking, exposures);
    XFlush(connection_);
}

void ScreenPower::keep(bool standby, double now) {
    constexpr double nudge_seconds = 1;
    if (!connection_) return;
    // The first call wakes a monitor that went to sleep before this process began.
    if (int unused = 0; asleep_ != standby && DPMSQueryExtension(connection_, &unused, &unused) &&
                        DPMSCapable(connection_)) {
        CARD16 level = 0;
        BOOL enabled = 0;
        DPMSInfo(connection_, &level, &enabled);
        if (asleep_ != true) was_enabled_ = enabled != 0;
        DPMSEnable(connection_);
        DPMSForceLevel(connection_, standby ? DPMSModeOff : DPMSModeOn);
        if (!standby && !was_enabled_) DPMSDisable(connection_);
        XFlush(connection_);
    }
    asleep_ = standby;
    // Counting as activity holds off both the saver and DPMS, and leaves no setting to restore.
    if (standby || (nudged_ && now - *nudged_ < nudge_seconds)) return;
    nudged_ = now;
    XResetScreenSaver(connection_);
    XFlush(connection_);
}

}  // namespace vitrine
