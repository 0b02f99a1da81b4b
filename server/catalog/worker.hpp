#pragma once

#include <mutex>
#include <stop_token>

#include "catalog/entry.hpp"
#include "link/child.hpp"

namespace vitrine {

/// A worker process, started when it is needed. Any thread may call it, and calls take turns. They
/// throw a Problem (Busy) where the effect is not to blame.
class Worker {
public:
    /// One that has drawn is kept for `linger_seconds`, since starting GL takes a while.
    Worker(double linger_seconds, std::stop_token stop)
        : linger_seconds_(linger_seconds), stop_(std::move(stop)) {}

    /// Files in `confined_folder` can include and import nothing outside it.
    std::vector<Description> describe(const std::vector<std::string>& paths,
                                      const std::string& confined_folder);
    /// Makes an instance, draws a small frame, and destroys it. Given the display's pixels, it also
    /// refuses an effect that would stall there.
    Judgement trial(const std::string& id, const EffectFiles& files, int pixels = 0);
    /// Draws it as a display of this size would, which leaves its programs in the driver's cache.
    /// What is wrong with the effect is for the display to find.
    void warm_up(const std::string& id, const EffectFiles& files, const Values& values,
                 PictureSize size);
    /// `wrong` is what the effect has against the text, if anything.
    Judgement validate(const EffectEntry& effect, const std::string& param, const std::string& text,
                       std::string& wrong);
    Judgement thumbnail(const EffectEntry& effect, int width, int height, std::string& jpeg);

    /// Ends the process if it has been idle for long enough.
    void rest(double now);

private:
    struct Answer {
        std::shared_ptr<const Message> reply;  ///< null if the request killed the process
        Judgement judgement;
    };

    std::vector<Answer> exchange(const std::vector<Message>& requests, bool draws);
    Answer ask_about(const std::string& id, const EffectFiles& files, Message request, bool draws);

    double linger_seconds_;
    std::stop_token stop_;
    std::mutex mutex_;  ///< held for a whole exchange
    SharedMemory memory_{false};
    std::unique_ptr<Child> child_;
    double needed_until_ = 0;
};

}  // namespace vitrine
