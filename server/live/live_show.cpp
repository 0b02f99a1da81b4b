#include "live/live_show.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "show/instants.hpp"
#include "show/stored.hpp"

namespace vitrine {
namespace {

/// The traces that are left once the owner's command has run. Setting just the value that a guest
/// has chosen alters nothing in the show, so the command is tried on the show without guests.
GuestTraces traces_left(GuestTraces traces, Show show, const Command& command, Context context) {
    traces.undo(show, {}, context);
    const Show before = show;
    command(show, context);
    traces.forget(before, show);
    return traces;
}

/// Those of the first layer that has the effect.
Values values_for(const Show& show, const std::string& effect) {
    const auto layer = std::ranges::find(show.layers, effect, &Layer::effect);
    if (layer == show.layers.end() || !layer->values.contains(effect)) return {};
    return layer->values.at(effect);
}

bool is_owner(Author author) {
    return author == Author::Owner || author == Author::Undo;
}

std::vector<std::string> unpinned_effects(const Show& show) {
    std::vector<std::string> effects;
    for (const Layer& layer : show.layers) {
        if (!layer.properties.is(Property::Pinned)) effects.push_back(layer.effect);
    }
    return effects;
}

}  // namespace

LiveShow::LiveShow(Catalog& catalog, Images& images, const Fonts& fonts, History& history,
                   ChangeFeed& changes, std::string first_effect)
    : catalog_(catalog),
      images_(images),
      fonts_(fonts),
      changes_(changes),
      first_effect_(std::move(first_effect)),
      show_(std::make_shared<Show>(new_show(first_effect_, monotonic_now()))),
      layer_edits_(history) {}

LibrarySnapshot LiveShow::library(SlowChecks* checks) const {
    return {catalog_.effects(), first_effect_, checks};
}

ShowSnapshot LiveShow::snapshot() {
    const std::lock_guard lock(mutex_);
    follow_library();
    return {show_, library(), sequence_, changed_, delay_};
}

std::uint64_t LiveShow::sequence_after(std::uint64_t pushes) {
    const std::lock_guard lock(mutex_);
    follow_library();
    if (pushes > pushes_) {
        pushes_ = pushes;
        publish(*show_);
    }
    return sequence_;
}

Scene LiveShow::scene_of(const ShowSnapshot& snapshot) const {
    Scene scene = snapshot.library.scene_of(*snapshot.show, snapshot.sequence, images_);
    scene.fonts = fonts_.for_scene();
    scene.screens = screens();
    for (const ScreenSettings& screen : scene.screens.screens) {
        const auto mask = screen.mask.empty() ? std::nullopt : images_.find(screen.mask);
        if (mask && mask->serves(ParamType::Image)) scene.images[screen.mask] = mask->source;
    }
    scene.in_step = snapshot.delay > 0;
    shift_instants(scene.show, snapshot.delay);
    return scene;
}

std::uint64_t LiveShow::set_screens(ScreenLayout layout) {
    const std::lock_guard lock(mutex_);
    screens_ = std::move(layout);
    publish(*show_);
    return sequence_;
}

ScreenLayout LiveShow::screens() const {
    const std::lock_guard lock(mutex_);
    return screens_;
}

double LiveShow::longest_clip_seconds(const ShowSnapshot& snapshot) const {
    double longest = 0;
    for (const auto& [name, image] : scene_of(snapshot).images) {
        for (const Layer& layer : snapshot.show->layers) {
            const bool counts = layer.enabled() && !layer.properties.is(Property::Pinned);
            if (counts && !params_using(layer, name, snapshot.library).empty()) {
                longest = std::max(longest, image.seconds);
            }
        }
    }
    const double speed = snapshot.show->output.speed;
    return speed > 0 ? longest / speed : longest;
}

ShowSnapshot LiveShow::change(Author author, const Command& command, const std::string& gesture) {
    for (SlowChecks checks;; run(checks)) {
        if (std::optional<ShowSnapshot> done = try_change(author, command, checks, gesture))
            return *done;
    }
}

std::optional<ShowSnapshot> LiveShow::try_change(Author author, const Command& command,
                                                 SlowChecks& checks, const std::string& gesture) {
    const std::lock_guard lock(mutex_);
    if (author != Author::Machine) refuse_if_following();
    follow_library();
    const LibrarySnapshot asked = library(&checks);
    Context context{monotonic_now(), asked};
    const std::shared_ptr<const Show> base = show_for(author, command, context);
    const bool stays_covered = covered_ && base == show_;
    std::optional<GuestTraces> left;
    if (!traces_.empty() && !stays_covered && (is_owner(author) || author == Author::Schedule))
        left = traces_left(traces_, *base, command, context);
    Show next = *base;
    command(next, context);
    if (stays_covered && author == Author::Guest) {
        if (next.layers == base->layers)
            return ShowSnapshot{show_, library(), sequence_, changed_, delay_};
        throw Problem(Cause::Conflict, "this cannot be changed just now; try again in a moment");
    }
    // The speakers belong to the room, and so stay a follower's own.
    if (!leader_.empty() && next != *show_ && next.speakers == show_->speakers)
        refuse_if_following();

    for (const std::string& id : context.new_effects) {
        if (asked.is_unchecked(id)) checks.try_effect(id);
        if (std::ranges::count(show_->layers, id, &Layer::effect) == 0 &&
            catalog_.needs_warming_up(id))
            checks.warm_up(id, values_for(next, id));
    }
    if (checks.unanswered()) return std::nullopt;
    const auto before = is_owner(author) ? owners_view(context.now) : nullptr;
    if (!stays_covered) covered_.reset();
    show_ = base;
    if (author == Author::Insert && !covered_) covered_.emplace(*base, context.now);
    if (left) {
        traces_ = std::move(*left);
        ++edits_;
    }
    commit(author, std::move(next), context);
    if (author == Author::Owner)
        layer_edits_.note(*before, *owners_view(context.now), gesture, context.now);
    return ShowSnapshot{show_, library(), sequence_, changed_, delay_, before};
}

std::shared_ptr<const Show> LiveShow::show_for(Author author, const Command& command,
                                               const Context& context) const {
    if (!covered_ || author == Author::Guest || author == Author::Insert) return show_;
    Show uncovered = *show_;
    covered_->uncover(uncovered, {}, context);
    if (!changes_unpinned_layers(uncovered, command, context)) return show_;
    return std::make_shared<Show>(std::move(uncovered));
}

bool LiveShow::inserting() const {
    const std::lock_guard lock(mutex_);
    return covered_.has_value();
}

void LiveShow::end_insert(double fade_seconds) {
    const std::lock_guard lock(mutex_);
    if (!covered_) return;
    const LibrarySnapshot present = library();
    const Context context{monotonic_now(), present};
    Show next = *show_;
    covered_->uncover(next, {fade_seconds}, context);
    commit(Author::Insert, std::move(next), context);
    covered_.reset();
}

void LiveShow::commit(Author author, Show next, const Context& context) {
    const bool altered = next.layers != show_->layers || next.output != show_->output;
    if (!altered && next == *show_) return;
    if ((is_owner(author) || author == Author::Guest) &&
        (altered || next.pointer.down || std::ranges::any_of(next.touches, &Touch::down))) {
        touched_ = context.now;
        if (author == Author::Guest) guests_heard_ = context.now;
    }
    if (!covered_ && next.pointer.presses != show_->pointer.presses)
        traces_.note_press(next, author == Author::Guest, context.library);
    if (next.preset == show_->preset && unpinned_effects(next) != unpinned_effects(*show_))
        next.preset.clear();
    if (altered) {
        next.revision = show_->revision + 1;
        for (const Layer& layer : next.layers) {
            const Layer* old = show_->find(layer.id);
            if (old && old->values != layer.values && !context.library.can_show(layer.effect))
                catalog_.retry_soon(layer.effect);
        }
        if (author == Author::Guest) {
            traces_.note(*show_, next, context.now);
        } else if (!covered_) {
            traces_.forget(*show_, next);
        }
        if (is_owner(author) || author == Author::Schedule) ++edits_;
    }
    publish(std::move(next));
    if (altered) changes_.announce(Topic::Show);
}

void LiveShow::publish(Show next) {
    show_ = std::make_shared<Show>(std::move(next));
    ++sequence_;
    changed_ = monotonic_now();
    changes_.announce(Topic::Scene);
}

void LiveShow::follow_library() {
    const std::uint64_t edition = changes_.edition(Topic::Effects) +
                                  changes_.edition(Topic::Images) + changes_.edition(Topic::Fonts);
    if (std::exchange(library_edition_, edition) == edition) return;
    const LibrarySnapshot present = library();
    Show next = *show_;
    // A follower's rates are the leader's, even while its own copy of an effect is out of date.
    if (leader_.empty()) follow_declarations(next, {monotonic_now(), present});
    for (Layer& layer : next.layers) {
        // The trigger may be what it failed on, and must not fire again when the effect returns.
        if (!present.can_show(layer.effect)) layer.forget_firings(monotonic_now());
    }
    publish(std::move(next));
    changes_.announce(Topic::Show);
}

void LiveShow::set_delay(double seconds) {
    const std::lock_guard lock(mutex_);
    delay_ = seconds;
    publish(*show_);
}

void LiveShow::begin_following(const std::string& leader) {
    const std::lock_guard lock(mutex_);
    leader_ = leader;
}

bool LiveShow::following() const {
    const std::lock_guard lock(mutex_);
    return !leader_.empty();
}

void LiveShow::require_own_show() const {
    const std::lock_guard lock(mutex_);
    refuse_if_following();
}

void LiveShow::refuse_if_following() const {
    if (leader_.empty()) return;
    throw Problem(Cause::Conflict,
                  fmt::format("this display follows {0}; change the show on {0}", leader_));
}

void LiveShow::follow(double changed, const std::function<Show(const Show& own)>& next) {
    const std::lock_guard lock(mutex_);
    Show show = next(*show_);
    const bool altered = show.layers != show_->layers || show.output != show_->output;
    if (show.tempo != show_->tempo) changes_.announce(Topic::Tempo);
    show.revision = show_->revision + (altered ? 1 : 0);
    publish(std::move(show));
    changed_ = changed;
    if (altered) changes_.announce(Topic::Show);
}

void LiveShow::forget_triggers() {
    const std::lock_guard lock(mutex_);
    Show next = *show_;
    for (Layer& layer : next.layers) {
        layer.forget_firings(monotonic_now());
    }
    next.leaving.clear();
    publish(std::move(next));
}

double LiveShow::last_touched() const {
    const std::lock_guard lock(mutex_);
    return touched_;
}

void LiveShow::undo_guests_idle_since(double instant) {
    constexpr double undo_seconds = 1;
    change(Author::Machine, [&](Show& show, Context& context) {
        if (traces_.empty() || covered_ || guests_heard_ > instant) return;
        traces_.undo(show, {undo_seconds}, context);
        traces_.clear();
    });
}

std::uint64_t LiveShow::edits() const {
    const std::lock_guard lock(mutex_);
    return edits_;
}

void LiveShow::count_edit() {
    const std::lock_guard lock(mutex_);
    ++edits_;
}

std::shared_ptr<const Show> LiveShow::owners_view(double now) const {
    if (traces_.empty() && !covered_) return show_;
    const LibrarySnapshot present = library();
    Show show = *show_;
    if (covered_) covered_->uncover(show, {}, {now, present});
    traces_.undo(show, {}, {now, present});
    return std::make_shared<Show>(std::move(show));
}

Show LiveShow::owners_show() const {
    const std::lock_guard lock(mutex_);
    return *owners_view(monotonic_now());
}

}  // namespace vitrine
