#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <thread>

#include "image/encode.hpp"
#include "image/scale.hpp"
#include "link/crash_handler.hpp"
#include "link/message.hpp"
#include "link/parent.hpp"
#include "link/process_facts.hpp"
#include "render/black_picture.hpp"
#include "render/display/display.hpp"
#include "render/frame_forecast.hpp"
#include "render/offline_renderer.hpp"
#include "render/roles.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

/// Takes one request at a time. A reply has "error" if the effect is at fault, with "fault" if
/// that is its code's doing and not its file's.
class Worker {
public:
    explicit Worker(Parent& parent) : parent_(parent) {}

    void handle(const Message& request) {
        const Json& type = request.head.at("type");
        const std::uint64_t ask = request.head.at("ask");
        Message reply{Json::object()};
        try {
            if ((type == "trial" || type == "warm up" || type == "thumbnail") && !display_) {
                // The show comes before thumbnails. The driver's threads inherit this.
                if (type == "thumbnail") setpriority(PRIO_PROCESS, 0, 5);
                const Mark mark(parent_.pulse(), Phase::Display, "");
                display_ = open_headless();
            }
        } catch (const Problem& problem) {
            return parent_.refuse(ask, {Cause::Busy, problem.what()});
        }
        try {
            if (type == "describe") describe(request, reply);
            if (type == "validate") validate(request, reply);
            if (type == "trial") trial(request, reply);
            if (type == "warm up") warm_up(request);
            if (type == "thumbnail") thumbnail(request, reply);
        } catch (const Problem& problem) {
            reply.head["error"] = problem.what();
            reply.head["fault"] = dynamic_cast<const EffectFault*>(&problem) != nullptr;
        }
        parent_.answer(ask, std::move(reply));
        // What one plugin has leaked must not make the next one fail. The server starts another.
        if (const Holding grown = growth_.growth(); grown.descriptors > 64 || grown.bytes > 1 << 30)
            end_blameless();
    }

private:
    LoadedEffect load(const std::string& id, EffectFiles files) {
        return {parent_.pulse(),
                id,
                {0, std::make_shared<EffectFiles>(std::move(files))},
                Mapping::PrivateCopy};
    }

    void describe(const Message& request, Message& reply) {
        const std::string path = request.head.at("path");
        ++parent_.pulse().beats;
        EffectFiles files = read_effect(path, request.head.at("confined"));
        if (std::error_code error; std::filesystem::is_symlink(path, error)) {
            files.watched.push_back(std::filesystem::canonical(path, error));
        }
        put_files(reply, files);
        const LoadedEffect effect = load(std::filesystem::path(path).stem(), std::move(files));
        reply.head["info"] = to_wire(effect.module().info());
    }

    void validate(const Message& request, Message& reply) {
        const Json& head = request.head;
        reply.head["wrong"] =
            load(head.at("id"), take_files(request)).validate(head.at("param"), head.at("text"));
    }

    void trial(const Message& request, Message& reply) {
        const EffectFiles files = take_files(request);
        OfflineRenderer offline(parent_.pulse(), request.head.at("id"), files,
                                Mapping::PrivateCopy);
        offline.leave_images_black();
        const PictureSize size{64, 36};
        const Picture picture = offline.draw(0, size).read();
        reply.head["notice"] = explain_black(parent_.pulse(), files, offline.info(), picture, 0);
        require_bearable_frames(offline, size, request.head.at("pixels"));
    }

    void warm_up(const Message& request) {
        const Json& head = request.head;
        OfflineRenderer(parent_.pulse(), head.at("id"), take_files(request), Mapping::PrivateCopy)
            .warm_up(head.at("values"), {head.at("width"), head.at("height")});
        // Mesa writes its cache on threads of their own, at the lowest priority.
        for (int left = 100; left > 0 && activity_of(getpid()).driver_runnable; --left) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }

    void thumbnail(const Message& request, Message& reply) {
        const EffectFiles files = take_files(request);
        const PictureSize size{request.head.at("width"), request.head.at("height")};
        OfflineRenderer offline(parent_.pulse(), request.head.at("id"), files,
                                Mapping::PrivateCopy);
        offline.set_sample_inputs();
        // An effect with memory shows little in its first frame, and many others are dark at 0.
        constexpr double settled_time = 3;
        const int frames = offline.info().stateful ? 12 : 1;
        const PictureSize doubled{size.width * 2, size.height * 2};
        for (int frame = 1; frame < frames; ++frame) {
            offline.draw(settled_time - (frames - frame) / 10.0, doubled);
        }
        const Picture picture = offline.draw(settled_time, doubled).read();
        reply.head["notice"] = explain_black(parent_.pulse(), files, offline.info(), picture, 0);
        reply.blob = encode_jpeg(scale_picture(picture, size.width, size.height), 85);
    }

    Parent& parent_;
    GrowthWatch growth_;
    std::unique_ptr<Display> display_;
};

}  // namespace

void run_worker() {
    Parent parent;
    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<Message> requests;
    parent.listen([&](Message message) {
        const std::lock_guard lock(mutex);
        requests.push_back(std::move(message));
        arrived.notify_one();
    });
    Worker worker(parent);
    for (;;) {
        ++parent.pulse().beats;
        std::unique_lock lock(mutex);
        if (!arrived.wait_for(lock, std::chrono::seconds(1), [&] { return !requests.empty(); }))
            continue;
        const Message request = std::move(requests.front());
        requests.pop_front();
        lock.unlock();
        worker.handle(request);
    }
}

}  // namespace vitrine
