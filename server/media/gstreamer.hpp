#pragma once

#include <gst/gst.h>

#include <memory>
#include <string>
#include <type_traits>

namespace vitrine {

struct GstRelease {
    void operator()(GstBuffer* buffer) const { gst_buffer_unref(buffer); }
    void operator()(GstCaps* caps) const { gst_caps_unref(caps); }
    void operator()(GstEvent* event) const { gst_event_unref(event); }
    void operator()(GstMessage* message) const { gst_message_unref(message); }
    void operator()(GstSample* sample) const { gst_sample_unref(sample); }
    void operator()(GstStructure* structure) const { gst_structure_free(structure); }
    void operator()(GstBus* bus) const { gst_object_unref(bus); }
    void operator()(GstClock* clock) const { gst_object_unref(clock); }
    void operator()(GstDeviceProvider* provider) const { gst_object_unref(provider); }
    void operator()(GstElement* element) const { gst_object_unref(element); }
    void operator()(GstPad* pad) const { gst_object_unref(pad); }
    void operator()(GstPlugin* plugin) const { gst_object_unref(plugin); }
    void operator()(GstUri* uri) const { gst_uri_unref(uri); }
    void operator()(GError* error) const { g_error_free(error); }
    void operator()(gchar* text) const { g_free(text); }
};

/// Owns one reference.
template <typename Type>
using GstRef = std::unique_ptr<Type, GstRelease>;

/// What all sound is converted to.
inline constexpr const char* sound_caps =
    "audio/x-raw, format=F32LE, layout=interleaved, channels=2, rate=48000";

/// May be called again. Hardware decoders are then preferred, or else left out.
void start_gstreamer(bool hardware);

/// Does the slow part of opening most videos.
void load_common_plugins();

/// Sets a property on an element that has it. `value` must be of the property's very type.
template <typename Value>
void set_if_present(GstElement* element, const char* property, Value value) {
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(element), property)) {
        g_object_set(element, property, value, nullptr);
    }
}

/// Empty if it is not set.
inline std::string text_property(GstElement* element, const char* property) {
    gchar* text = nullptr;
    g_object_get(element, property, &text, nullptr);
    const GstRef<gchar> owned(text);
    return text ? text : "";
}

inline double to_seconds(GstClockTime time) {
    return static_cast<double>(time) / GST_SECOND;
}

inline GstClockTime to_clock_time(double seconds) {
    return seconds > 0 ? static_cast<GstClockTime>(seconds * GST_SECOND) : 0;
}

}  // namespace vitrine
