#include "render/renderer.hpp"

#include "base/clock.hpp"
#include "image/scale.hpp"
#include "link/message.hpp"
#include "loaders/native/text.hpp"
#include "render/gl_state.hpp"
#include "render/table_signals.hpp"

namespace vitrine {
namespace {

constexpr double report_seconds = 0.5;
constexpr double upload_seconds_each_frame = 0.003;
/// Where frames take longer, an effect's start is not worth waiting for two more.
constexpr double max_paced_seconds = 0.1;
/// Of the period. A quicker effect would gain less from fewer pixels than stretching them costs.
constexpr double slow_share = 0.2;

Message effect_news(const std::string& id, std::uint64_t version, const Problem* problem) {
    return {{{"type", "effect"},
             {"id", id},
             {"version", version},
             {"error", problem ? problem->what() : ""},
             {"fault", dynamic_cast<const EffectFault*>(problem) != nullptr}}};
}

}  // namespace

Renderer::Renderer(Parent& parent, Inbox& inbox, Display& display, const DisplaySettings& settings)
    : parent_(parent),
      inbox_(inbox),
      display_(display),
      period_(settings.fps > 0 ? 1 / settings.fps : 0),
      runtime_(parent.pulse(), EffectRuntime::Use::Display,
               [this](const std::string& id, std::uint64_t version, const Problem* problem) {
                   parent_.send(effect_news(id, version, problem));
               }),
      compositor_(runtime_),
      screens_(display, runtime_, compositor_, settings.rotate) {
    inbox_.on_mail([this] { display_.wake(); });
}

void Renderer::run() {
    report(monotonic_now());
    for (;;) {
        ++parent_.pulse().beats;
        take_mail();
        if (const double now = monotonic_now(); stale_ && now >= due_) draw(now);
        const double now = monotonic_now();
        if (now >= next_report_) report(now);
        std::erase_if(requests_,
                      [&](const PictureRequest& request) { return answer(request, now); });
        wait();
    }
}

void Renderer::take_mail() {
    Inbox::Mail mail = inbox_.take();
    requests_.insert(requests_.end(), mail.requests.begin(), mail.requests.end());
    if (mail.scene) {
        scene_ = std::move(mail.scene);
        use_uploaded_fonts(scene_->fonts.path, scene_->fonts.version);
        display_.set_standby(scene_->show.output.standby);
        const Mark mark(parent_.pulse(), Phase::Display, "");
        rearranged_ |= screens_.arrange(scene_->screens);
        stale_ = true;
    }
    stale_ |= signals_drawn_ && signals_drawn_ != parent_.memory().signals().edition();
    stale_ |= scene_ && display_.size() != compositor_.place().canvas;
}

void Renderer::draw(double now) {
    const bool paced =
        drawn_ && !resting_ && !scene_->in_step && frame_seconds_ < max_paced_seconds;
    if (std::exchange(resting_, false)) stats_.restart();
    const bool adaptive = scene_->screens.adaptive && period_ > 0;
    if (!adaptive) adaptive_ = AdaptiveScale(period_);
    runtime_.reduction =
        adaptive ? Reduction{adaptive_.scale(), slow_share * period_} : Reduction{};
    // A late frame is made up for, but never by a burst.
    due_ = std::max(due_ + period_, now + period_ / 4);

    const SignalTable& table = parent_.memory().signals();
    const std::uint64_t edition = table.edition();
    const TableSignals signals(&table, scene_->show, now);
    const FrameInputs frame{*scene_, now, display_.size(), signals, screens_.part_needed(now),
                            paced};
    Outcome outcome = compositor_.draw(frame);
    outcome.waiting |= !screens_.follow(frame);
    last_sequence_ = scene_->sequence;
    const bool dark = scene_->show.output.level_at(now) == 0;
    signals_drawn_ = signals.listening() && !dark ? std::optional(edition) : std::nullopt;
    stale_ =
        (signals.moving() && !dark) || outcome.moving || outcome.waiting || outcome.catching_up;
    // On a slow machine an effect may never catch up with time that runs.
    whole_ = !outcome.waiting && !(outcome.catching_up && scene_->show.output.running_speed() == 0);
    if (whole_) {
        sequence_ = scene_->sequence;
        revision_ = scene_->show.revision;
    }
    if (!drawn_ && outcome.waiting) {
        // With no picture yet there is nothing to keep smooth.
        runtime_.sources.work(0.25);
        due_ = now + 0.005;
        return;
    }
    runtime_.finish_gl();
    const double drawn = monotonic_now();
    stats_.add(now, drawn);
    no_effect_ = outcome.no_effect;
    present();
    ++parent_.pulse().frames;
    // A GPU's presenting is mostly a wait for the monitor.
    frame_seconds_ = (software_ ? monotonic_now() : drawn) - now;
    if (adaptive) adaptive_.note({drawn, frame_seconds_, runtime_.reduction.spent_seconds});
    if (outcome.starting) due_ = now;
    if (std::exchange(rearranged_, false) || !drawn_ || frame.canvas != reported_size_)
        next_report_ = 0;
    drawn_ = true;
    runtime_.sources.work(upload_seconds_each_frame);
}

void Renderer::present() {
    const Mark mark(parent_.pulse(), Phase::Display, "");
    screens_.present();
    // Or the next effect would be the one to wait for a display that is stuck.
    runtime_.finish_gl();
}

bool Renderer::answer(const PictureRequest& request, double now) {
    const bool current = request.sequence == 0 || (whole_ && sequence_ >= request.sequence);
    const bool cropped = !request.pick && request.screen == 0 && !screens_.want_whole_canvas(now);
    stale_ |= drawn_ && cropped;
    if (!drawn_ || !current || cropped || rearranged_) {
        if (now < request.deadline) return false;
        parent_.refuse(request.ask,
                       {Cause::Busy, "the picture has not caught up with the show yet"});
    } else if (request.masks) {
        parent_.answer(request.ask, {{{"masks", compositor_.opaque_masks()}}});
    } else if (request.pick) {
        const PickedObject picked = compositor_.pick(request.layer, request.x, request.y);
        parent_.answer(request.ask, {{{"object", picked.object}, {"name", picked.name}}});
    } else if (request.screen > scene_->screens.screens.size()) {
        parent_.refuse(request.ask, {Cause::NotFound, "that screen is gone"});
    } else if (parent_.pulse().frames > request.after || now >= request.newer_until) {
        last_capture_ = now;
        capture(request);
    } else {
        return false;
    }
    return true;
}

void Renderer::capture(const PictureRequest& request) {
    const Surface& picture =
        request.screen > 0 ? screens_.picture_of(request.screen - 1) : compositor_.output();
    PictureSize size = fit_within(picture.size(), max_output_side);
    if (request.width > 0 && request.width < size.width) {
        size = {request.width,
                std::max(1, (size.height * request.width + size.width / 2) / size.width)};
    }
    const Message reply{{{"width", size.width},
                         {"height", size.height},
                         {"frame", parent_.pulse().frames.load()},
                         {"sequence", whole_ ? sequence_ : 0},
                         {"revision", revision_}}};
    read_back_.start(picture, size, parent_.memory().slot(request.slot, size.width, size.height),
                     [this, ask = request.ask, reply] { parent_.answer(ask, reply); });
}

void Renderer::report(double now) {
    next_report_ = now + report_seconds;
    if (now > last_capture_ + 5) {
        read_back_.rest();
        screens_.rest();
    }
    const FrameStats::Summary frames = stats_.summary(now);
    reported_size_ = display_.size();
    parent_.send({{{"type", "status"},
                   {"running", drawn_},
                   {"idle", drawn_ && !stale_},
                   {"no_effect", no_effect_},
                   {"width", reported_size_.width},
                   {"height", reported_size_.height},
                   {"fps", stale_ ? frames.fps : 0},
                   {"p50", frames.p50_ms},
                   {"p99", frames.p99_ms},
                   {"scale", adaptive_.scale()},
                   {"gl", gl_device_name()},
                   {"software", gl_is_software()},
                   {"sources", runtime_.sources.live_states()},
                   {"sequence", last_sequence_},
                   {"screens", state_json(screens_.state())},
                   {"display", display_.mode()}}});
}

void Renderer::wait() {
    resting_ |= !stale_;
    if (inbox_.has_mail(stale_)) return;
    double until = stale_ ? std::min(due_, next_report_) : next_report_;
    // Nothing tells of a sample, so a picture at rest that depends on one keeps looking.
    constexpr double signal_poll_seconds = 0.01;
    if (signals_drawn_ && !stale_) until = std::min(until, monotonic_now() + signal_poll_seconds);
    for (const PictureRequest& request : requests_) {
        const bool patient = request.newer_until > monotonic_now();
        until = std::min(until, patient ? request.newer_until : request.deadline);
    }
    // GL cannot be woken from its own waits, so those are short.
    constexpr double glance = 0.001;
    const double seconds = until - monotonic_now();
    const bool gl_busy = read_back_.busy();
    read_back_.collect(std::min(seconds, glance));

    bool exposed = false;
    {
        const Mark mark(parent_.pulse(), Phase::Display, "");
        exposed = display_.wait(gl_busy ? 0 : seconds);
    }
    if (exposed && drawn_ && !stale_) present();
}

}  // namespace vitrine
