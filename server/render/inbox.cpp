#include "render/inbox.hpp"

#include "link/message.hpp"

namespace vitrine {
namespace {

PictureRequest request_of(const Json& head) {
    PictureRequest request;
    request.ask = head.at("ask");
    request.sequence = head.at("sequence");
    request.deadline = head.at("deadline");
    request.masks = head.at("type") == "masks";
    if (request.masks) return request;
    request.pick = head.at("type") == "pick";
    if (request.pick) {
        request.layer = head.at("layer");
        request.x = head.at("x");
        request.y = head.at("y");
    } else {
        request.after = head.at("after");
        request.newer_until = head.at("newer_until");
        request.width = head.at("width");
        request.screen = head.at("screen");
        request.slot = head.at("slot");
    }
    return request;
}

}  // namespace

void Inbox::deliver(const Message& message) {
    const Json& head = message.head;
    const Json& type = head.at("type");
    if (type == "effect") {
        files_[head.at("version")] = std::make_shared<EffectFiles>(take_files(message));
    } else if (type == "display") {
        const std::lock_guard lock(mutex_);
        settings_ = display_from_wire(head.at("settings"));
        settled_.notify_one();
    } else if (type == "scene") {
        // The server sends a version again if a scene in between has done without it.
        Scene scene = scene_from_wire(head.at("scene"));
        decltype(files_) kept;
        for (auto& [id, version] : scene.effects) {
            version.files = kept[version.number] = files_.at(version.number);
        }
        files_.swap(kept);
        const std::lock_guard lock(mutex_);
        mail_.scene = std::move(scene);
        if (wake_ && !drawing_) wake_();
    } else {
        const std::lock_guard lock(mutex_);
        mail_.requests.push_back(request_of(head));
        if (wake_) wake_();
    }
}

DisplaySettings Inbox::settings() {
    std::unique_lock lock(mutex_);
    settled_.wait(lock, [this] { return settings_.has_value(); });
    return *settings_;
}

void Inbox::on_mail(std::function<void()> wake) {
    const std::lock_guard lock(mutex_);
    wake_ = std::move(wake);
}

bool Inbox::has_mail(bool drawing) {
    const std::lock_guard lock(mutex_);
    drawing_ = drawing;
    return mail_.scene && !drawing;
}

Inbox::Mail Inbox::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(mail_, {});
}

}  // namespace vitrine
