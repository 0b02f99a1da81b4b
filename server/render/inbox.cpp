#include "render/inbox.hpp"

#include "link/message.hpp"

namespace vitrine {
namespace {

Look look_of(const Json& head) {
    Look look;
    look.ask = head.at("ask");
    look.sequence = head.at("sequence");
    look.deadline = head.at("deadline");
    look.pick = head.at("type") == "pick";
    if (look.pick) {
        look.layer = head.at("layer");
        look.x = head.at("x");
        look.y = head.at("y");
    } else {
        look.after = head.at("after");
        look.newer_until = head.at("newer_until");
        look.width = head.at("width");
        look.slot = head.at("slot");
    }
    return look;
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
        mail_.looks.push_back(look_of(head));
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
