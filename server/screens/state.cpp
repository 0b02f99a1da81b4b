#include "screens/state.hpp"

#include <nlohmann/json.hpp>

namespace vitrine {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MonitorState, name, position, size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScreenState, monitor, size, missing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScreensState, canvas, drawn, max_side, monitors, screens)

Json state_json(const ScreensState& state) {
    return state;
}

ScreensState screens_state_from(const Json& json) {
    return json.get<ScreensState>();
}

}  // namespace vitrine
