#include "catalog/worker.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "link/message.hpp"
#include "show/views.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

/// Ending time after time inside one effect is no accident: it may be taking all the memory.
Judgement judge_repeated(const Ending& ending, Phase phase) {
    if (phase == Phase::None || phase == Phase::Display) {
        throw Problem(Cause::Busy, "the worker " + ending.reason);
    }
    return {fmt::format("{} in {}, time after time", ending.reason, phase_name(phase)), true};
}

}  // namespace

std::vector<Worker::Answer> Worker::exchange(const std::vector<Message>& requests, bool draws) {
    const std::lock_guard lock(mutex_);
    std::vector<Answer> answers;
    std::vector<int> mishaps(requests.size());
    while (answers.size() < requests.size()) {
        bool fresh = !child_ || !child_->alive();
        if (fresh) {
            child_.reset();
            child_ = std::make_unique<Child>("worker", memory_);
        }
        std::vector<Reply> replies;
        for (std::size_t i = answers.size(); i < requests.size(); ++i) {
            replies.push_back(child_->ask(requests[i]));
        }
        try {
            for (Reply& reply : replies) {
                while (reply.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
                    if (stop_.stop_requested())
                        throw Problem(Cause::Busy, "the server is stopping");
                }
                const auto message = reply.get();
                answers.push_back(
                    {message,
                     {message->head.value("error", ""), message->head.value("fault", false),
                      message->head.value("notice", "")}});
                fresh = false;
            }
        } catch (const ChildEnded& ended) {
            // A process that ran other effects before may have died of what they left behind.
            const Ending& ending = ended.ending();
            if (!ending.outside) {
                if (fresh || ending.hung) answers.push_back({nullptr, {ending.reason, true}});
            } else if (++mishaps[answers.size()] == 3) {
                answers.push_back({nullptr, judge_repeated(ending, memory_.pulse().phase)});
            }
        }
    }
    needed_until_ = std::max(needed_until_, monotonic_now() + (draws ? linger_seconds_ : 1));
    return answers;
}

Worker::Answer Worker::ask_about(const std::string& id, const EffectFiles& files, Message request,
                                 bool draws) {
    request.head["id"] = id;
    put_files(request, files);
    return exchange({std::move(request)}, draws).front();
}

std::vector<Description> Worker::describe(const std::vector<std::string>& paths,
                                          const std::string& confined_folder) {
    std::vector<Message> requests;
    requests.reserve(paths.size());
    for (const std::string& path : paths) {
        requests.push_back({{{"type", "describe"}, {"path", path}, {"confined", confined_folder}}});
    }
    std::vector<Description> descriptions;
    for (Answer& answer : exchange(requests, false)) {
        Description& found = descriptions.emplace_back();
        found.judgement = answer.judgement;
        const auto reply = std::move(answer.reply);
        if (!reply) continue;
        try {
            if (reply->head.contains("files"))
                found.files = std::make_shared<EffectFiles>(take_files(*reply));
            if (!found.judgement.error.empty()) continue;
            found.info = std::make_shared<EffectInfo>(effect_from_wire(reply->head.at("info")));
        } catch (const std::exception& error) {
            found.judgement = {error.what()};
        }
    }
    return descriptions;
}

Judgement Worker::trial(const std::string& id, const EffectFiles& files, int pixels) {
    return ask_about(id, files, {{{"type", "trial"}, {"pixels", pixels}}}, true).judgement;
}

void Worker::warm_up(const std::string& id, const EffectFiles& files, const Values& values,
                     PictureSize size) {
    ask_about(id, files,
              {{{"type", "warm up"},
                {"values", values_json(values)},
                {"width", size.width},
                {"height", size.height}}},
              true);
}

Judgement Worker::validate(const EffectEntry& effect, const std::string& param,
                           const std::string& text, std::string& wrong) {
    const Answer answer =
        ask_about(effect.id, *effect.version.files,
                  {{{"type", "validate"}, {"param", param}, {"text", text}}}, false);
    if (answer.reply) wrong = answer.reply->head.value("wrong", "");
    return answer.judgement;
}

Judgement Worker::thumbnail(const EffectEntry& effect, int width, int height, std::string& jpeg) {
    const Answer answer =
        ask_about(effect.id, *effect.version.files,
                  {{{"type", "thumbnail"}, {"width", width}, {"height", height}}}, true);
    if (answer.reply) jpeg = answer.reply->blob;
    return answer.judgement;
}

void Worker::rest(double now) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (lock && now > needed_until_) child_.reset();
}

}  // namespace vitrine
