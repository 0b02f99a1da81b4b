#include "render/display/virtual_monitors.hpp"

#include <span>
#include <utility>

// These come last, since they define None and other plain words.
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace vitrine {

VirtualMonitors::VirtualMonitors() : connection_(XOpenDisplay(nullptr)) {
    int unused = 0;
    std::pair<int, int> version;
    offered_ = connection_ && XRRQueryExtension(connection_, &unused, &unused) &&
               XRRQueryVersion(connection_, &version.first, &version.second) &&
               version >= std::pair(1, 5);
}

VirtualMonitors::~VirtualMonitors() {
    if (connection_) XCloseDisplay(connection_);
}

std::vector<VirtualMonitors::One> VirtualMonitors::list() const {
    int count = 0;
    XRRMonitorInfo* all =
        offered_ ? XRRGetMonitors(connection_, DefaultRootWindow(connection_), True, &count)
                 : nullptr;
    std::vector<One> found;
    if (!all) return found;
    for (const XRRMonitorInfo& each : std::span(all, count)) {
        if (each.automatic || each.width <= 0 || each.height <= 0) continue;
        char* name = XGetAtomName(connection_, each.name);
        if (!name) continue;
        found.push_back({name, {each.x, each.y, each.width, each.height}, each.noutput > 0});
        XFree(name);
    }
    XRRFreeMonitors(all);
    return found;
}

}  // namespace vitrine
