#pragma once

#include "fleet/fleet.hpp"
#include "live/renderer_supervisor.hpp"
#include "viewers/recent_log.hpp"
#include "viewers/viewers.hpp"

namespace vitrine {

/// The server as it is seen from afar. Any thread may call it.
class Health {
public:
    struct Subjects {
        const RendererSupervisor& renderer;
        LiveShow& live;
        const Catalog& catalog;
        const DataFolder& folder;
        Viewers& viewers;
        const Screenshots& screenshots;
        const RecentLog& log;
        bool editor;  ///< whether shaders may come through the API
        const Fleet& fleet;
    };

    Health(const Subjects& subjects, std::string version, double target_fps);

    Json status() const;
    double uptime() const;
    /// In Prometheus's text format.
    std::string metrics() const;
    /// Why the display does not have the show, or nothing.
    std::string complaint() const;

private:
    const Subjects of_;
    const std::string version_;
    const double target_fps_;
    const std::string boot_;
    const double started_;
};

}  // namespace vitrine
