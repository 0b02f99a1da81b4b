#include "media/sound_devices.hpp"

#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/speakers.hpp"

namespace vitrine {
namespace {

struct SoundDevice {
    std::string id;
    std::string name;
    SoundDirection direction = SoundDirection::In;
    bool monitor = false;  ///< an input that hears what an output plays
    std::string factory;
};

SoundDevice describe_device(GstDevice* device) {
    const GstRef<GstElement> element(
        GST_ELEMENT(gst_object_ref_sink(gst_device_create_element(device, nullptr))));
    const GstRef<GstStructure> facts(gst_device_get_properties(device));
    const gchar* kind = facts ? gst_structure_get_string(facts.get(), "device.class") : nullptr;
    return {text_property(element.get(), "device"),
            GstRef<gchar>(gst_device_get_display_name(device)).get(),
            gst_device_has_classes(device, "Sink") ? SoundDirection::Out : SoundDirection::In,
            g_strcmp0(kind, "monitor") == 0,
            GST_OBJECT_NAME(gst_element_get_factory(element.get()))};
}

std::vector<SoundDevice> find_sound_devices() {
    gst_init(nullptr, nullptr);
    std::vector<SoundDevice> devices;
    // A sound server holds the cards, so ALSA's are of use only without one.
    for (const char* name : {"pulsedeviceprovider", "alsadeviceprovider"}) {
        const GstRef<GstDeviceProvider> provider(gst_device_provider_factory_get_by_name(name));
        GList* found = provider ? gst_device_provider_get_devices(provider.get()) : nullptr;
        for (const GList* at = found; at; at = at->next) {
            devices.push_back(describe_device(GST_DEVICE(at->data)));
        }
        g_list_free_full(found, gst_object_unref);
        if (!devices.empty()) break;
    }
    return devices;
}

}  // namespace

Json list_sound_devices() {
    Json list = Json::array();
    for (const SoundDevice& device : find_sound_devices()) {
        const char* input_kind = device.monitor ? "monitor" : "input";
        list.push_back({{"id", device.id},
                        {"name", device.name},
                        {"kind", device.direction == SoundDirection::Out ? "output" : input_kind}});
    }
    return list;
}

GstElement* add_sound_device(Pipeline& pipeline, SoundDirection direction, const std::string& id) {
    const bool any = id == default_sound_device;
    for (const SoundDevice& device : find_sound_devices()) {
        if (device.direction != direction || (!any && device.id != id)) continue;
        GstElement* element = pipeline.add(device.factory.c_str());
        if (!any) g_object_set(element, "device", id.c_str(), nullptr);
        return element;
    }
    throw Problem(Cause::Busy, any ? "no sound device is plugged in"
                                   : "there is no such file or device; is it plugged in?");
}

}  // namespace vitrine
