// vitrine-media: the one program that decodes what users send. It answers requests about images
// until it is asked to play a video, watch a live source, analyse sound or encode the picture,
// which it then does until it is killed.

#include <glib.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

#include "image/formats.hpp"
#include "link/parent.hpp"
#include "media/frame_encoding.hpp"
#include "media/gstreamer.hpp"
#include "media/image_file.hpp"
#include "media/live_player.hpp"
#include "media/sound_devices.hpp"
#include "media/sound_jobs.hpp"
#include "media/video_player.hpp"
#include "media_client/message_socket.hpp"

namespace vitrine {
namespace {

Json share_pictures(std::span<const Picture> pictures) {
    Json sizes = Json::array();
    off_t offset = 0;
    for (const Picture& picture : pictures) {
        const ssize_t count =
            pwrite(child_memory, picture.pixels.data(), picture.pixels.size(), offset);
        if (count != std::ssize(picture.pixels)) refuse_for_memory();
        offset += count;
        sizes.push_back({picture.width, picture.height});
    }
    return {{"pictures", std::move(sizes)}};
}

/// A path need not be UTF-8, so it comes as the blob.
Json serve(const Message& request, MessageSocket& socket) {
    const Json& head = request.head;
    const Json& type = head.at("type");
    const std::string& path = request.blob;
    if (type == "measure") return {{"facts", measure_image(path)}};
    if (type == "inspect") return {{"facts", inspect_image(path)}};
    if (type == "environment") return share_pictures(load_environment(path, head.at("max_side")));
    if (type == "picture" || type == "thumbnail") {
        const PictureSize size{head.at("width"), head.at("height")};
        const Picture picture = type == "picture" ? load_picture(path, head.at("max_side"), size)
                                                  : image_thumbnail(path, size);
        return share_pictures({&picture, 1});
    }
    if (type == "sound_devices") return {{"devices", list_sound_devices()}};
    if (type == "listen") listen_to_sound(requested_sound(request), socket);
    if (type == "read_sound") read_sound_at_times(requested_sound(request), socket);
    if (type == "encode") encode_frames(head, socket);
    start_gstreamer(head.at("hardware"));
    FrameRing ring(child_memory, FrameRing::End::Writer);
    if (type == "watch") watch_live_source(head.at("uri"), head.at("password"), ring);
    play_video({path, head.at("seconds"), head.at("loop")}, ring);
}

Json serve_or_refuse(const Message& request, MessageSocket& socket) {
    try {
        try {
            return serve(request, socket);
        } catch (const std::bad_alloc&) {
            refuse_for_memory();
        }
    } catch (const Problem& problem) {
        return {{"problem", problem.what()}, {"cause", problem.cause()}};
    } catch (const std::exception& error) {
        return {{"problem", error.what()}, {"cause", Cause::Busy}};
    }
}

/// Even while a decoder hangs.
void end_with_parent() {
    for (pollfd link{child_socket, POLLRDHUP}; poll(&link, 1, -1) <= 0;) {
    }
    _exit(EXIT_SUCCESS);
}

[[noreturn]] void serve_requests() {
    const std::jthread watcher(end_with_parent);
    MessageSocket socket{Descriptor(child_socket)};
    while (!socket.closed()) {
        const std::optional<Message> request = socket.receive(3600);
        if (!request) continue;
        if (request->head.at("type") == "prepare") {
            load_common_plugins();
        } else {
            socket.send({serve_or_refuse(*request, socket)});
        }
    }
    _exit(EXIT_SUCCESS);
}

}  // namespace
}  // namespace vitrine

int main(int argc, char** argv) {
    using namespace vitrine;
    // GStreamer starts a program of its own to list plugins, which must not hold the link open.
    if (argc != 2 || std::string_view(argv[1]) != "decoder" ||
        fcntl(child_socket, F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(child_memory, F_SETFD, FD_CLOEXEC) != 0) {
        std::fputs("vitrine-media: only vitrine starts this program\n", stderr);
        return 2;
    }
    // Ctrl-C is the server's to act on.
    std::signal(SIGINT, SIG_IGN);
    // The libraries' remarks on odd files are of no use to a user, and a file can cause thousands.
    g_log_set_default_handler([](const gchar*, GLogLevelFlags, const gchar*, gpointer) {}, nullptr);
    serve_requests();
}
