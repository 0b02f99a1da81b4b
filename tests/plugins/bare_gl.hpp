#pragma once

// What the test plugins need of GL, with no loader: they only clear.

#include <vitrine/abi.h>

template <class... Arguments>
void gl(const vitrine_host* host, const char* name, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(host->get_proc_address(host, name))(arguments...);
}

inline void fill(const vitrine_host* host, double red, double green, double blue,
                 double alpha = 1) {
    constexpr unsigned color_buffer_bit = 0x4000;
    const auto premultiplied = [alpha](double value) { return static_cast<float>(value * alpha); };
    gl(host, "glClearColor", premultiplied(red), premultiplied(green), premultiplied(blue),
       static_cast<float>(alpha));
    gl(host, "glClear", color_buffer_bit);
}

inline const vitrine_value& value_at(const vitrine_frame* frame, size_t index) {
    return *reinterpret_cast<const vitrine_value*>(reinterpret_cast<const char*>(frame->values) +
                                                   index * frame->value_stride);
}
