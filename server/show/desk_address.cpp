#include "show/desk_address.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <sstream>

#include "base/problem.hpp"
#include "show/properties.hpp"
#include "show/signals.hpp"

namespace vitrine {
namespace {

using AddressKind = DeskAddress::Kind;
using AddressSteps = std::span<const std::string>;

std::optional<DeskAddress> with_ending(DeskAddress address, AddressSteps rest) {
    if (!rest.empty()) {
        address.normalized = rest.back() == "normalized";
        address.toggle = rest.back() == "toggle";
        if (address.normalized || address.toggle) rest = rest.first(rest.size() - 1);
    }
    if (rest.size() > 1) return {};
    if (rest.size() == 1) address.component = rest[0];
    return address;
}

bool is_knob_number(const std::string& text) {
    return text.size() <= 3 && text[0] != '0' && text.find_first_not_of("0123456789") == text.npos;
}

std::optional<DeskAddress> layer_address(const std::string& layer, AddressSteps path) {
    if (path[0] == "effect" && path.size() == 1) return DeskAddress{AddressKind::Effect, layer};
    if (find_property(path[0]))
        return with_ending({AddressKind::Property, layer, path[0]}, path.subspan(1));
    if (path.size() < 2) return {};
    if (path[0] == "params")
        return with_ending({AddressKind::Param, layer, path[1]}, path.subspan(2));
    if (path[0] == "knobs" && is_knob_number(path[1]))
        return with_ending({AddressKind::Knob, layer, path[1]}, path.subspan(2));
    return {};
}

std::optional<DeskAddress> address_of(AddressSteps path) {
    if (path.size() < 2) return {};
    const std::string& name = path[1];
    if (path[0] == "layers" && path.size() > 2) return layer_address(name, path.subspan(2));
    if (path[0] == "output" && std::ranges::count(output_properties(), name, &ParamSpec::id))
        return with_ending({AddressKind::Output, "", name}, path.subspan(2));
    if (path[0] == "presets" && path.size() <= 3 && path.back() == "recall")
        return DeskAddress{AddressKind::Recall, "", path.size() == 3 ? name : ""};
    if (path.size() > 2) return {};
    if (path[0] == "playlist" && (name == "next" || name == "previous"))
        return DeskAddress{AddressKind::Step, "", name};
    if (path[0] == "tempo" && name == "tap") return DeskAddress{AddressKind::Tap};
    if (path[0] != "signals") return {};
    check_signal_name(name, "a signal's name");
    return DeskAddress{AddressKind::Signal, "", name};
}

}  // namespace

bool is_release(const std::vector<DeskValue>& values) {
    return !values.empty() && (values[0] == DeskValue(0.0) || values[0] == DeskValue(false));
}

DeskAddress parse_desk_address(const std::string& text) {
    std::vector<std::string> steps;
    std::istringstream stream(text);
    for (std::string step; std::getline(stream, step, '/');) {
        if (!step.empty()) steps.push_back(step);
    }
    if (std::optional<DeskAddress> address = address_of(steps)) {
        address->text = text;
        return *address;
    }
    throw Problem(
        Cause::NotFound,
        "there is no such address; there are /layers/ID/params/PARAM, /layers/ID/knobs/N, "
        "/layers/ID/effect, /layers/ID/PROPERTY (such as opacity), /output/FIELD (such "
        "as speed), /presets/NAME/recall, /presets/recall, /playlist/next and previous, "
        "/signals/NAME and /tempo/tap");
}

}  // namespace vitrine
