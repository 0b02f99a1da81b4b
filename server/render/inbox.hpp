#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>

#include "link/scene.hpp"

namespace vitrine {

struct Message;

/// A request for the picture, or for the object at a point of it.
struct PictureRequest {
    std::uint64_t ask = 0;
    std::uint64_t sequence = 0;  ///< of a scene that the frame must show whole; 0 for any frame
    std::uint64_t after = 0;     ///< a frame to be newer than, if one comes before `newer_until`
    double newer_until = 0;
    double deadline = 0;

    bool masks = false;  ///< asks where the layers are opaque
    bool pick = false;
    std::string layer;
    double x = 0;
    double y = 0;

    int width = 0;           ///< at most; 0 for the picture's own
    std::size_t screen = 0;  ///< counting from 1; 0 for the plain canvas
    std::size_t slot = 0;
};

/// Where the link's thread leaves what the server sent, parsed, for the thread that draws.
class Inbox {
public:
    struct Mail {
        std::optional<Scene> scene;  ///< only the newest
        std::vector<PictureRequest> requests;
    };

    void deliver(const Message& message);

    /// Waits for the first message.
    DisplaySettings settings();
    /// `wake` is called after a delivery that should not wait for the next frame.
    void on_mail(std::function<void()> wake);
    /// Asked before each wait. While frames come anyway, a scene neither counts nor wakes.
    bool has_mail(bool drawing);
    Mail take();

private:
    /// By version. Only the link's thread touches this.
    std::map<std::uint64_t, std::shared_ptr<const EffectFiles>> files_;

    std::mutex mutex_;  ///< guards the rest
    std::condition_variable settled_;
    std::optional<DisplaySettings> settings_;
    std::function<void()> wake_;
    bool drawing_ = false;
    Mail mail_;
};

}  // namespace vitrine
