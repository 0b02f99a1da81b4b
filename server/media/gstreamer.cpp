#include "media/gstreamer.hpp"

#include <gst/pbutils/pbutils.h>

namespace vitrine {

void start_gstreamer(bool hardware) {
    gst_init(nullptr, nullptr);
    gst_pb_utils_init();
    // Some hardware decoders come with a rank at which they are never chosen.
    GList* decoders = gst_element_factory_list_get_elements(
        GST_ELEMENT_FACTORY_TYPE_DECODER | GST_ELEMENT_FACTORY_TYPE_MEDIA_VIDEO, GST_RANK_NONE);
    for (const GList* at = decoders; at; at = at->next) {
        if (gst_element_factory_list_is_type(GST_ELEMENT_FACTORY(at->data),
                                             GST_ELEMENT_FACTORY_TYPE_HARDWARE)) {
            gst_plugin_feature_set_rank(GST_PLUGIN_FEATURE(at->data),
                                        hardware ? GST_RANK_PRIMARY + 1 : GST_RANK_NONE);
        }
    }
    gst_plugin_feature_list_free(decoders);
}

void load_common_plugins() {
    gst_init(nullptr, nullptr);
    for (const char* name :
         {"coreelements", "app", "playback", "isomp4", "matroska", "videoparsersbad", "libav"}) {
        const GstRef<GstPlugin> loaded(gst_plugin_load_by_name(name));
    }
}

}  // namespace vitrine
