#include "stage/stage.hpp"

#include "base/clock.hpp"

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

}  // namespace

Stage::Stage(Catalog& catalog, Images& images, Projector& projector, ChangeFeed& changes,
             std::string first_effect)
    : catalog_(catalog),
      images_(images),
      projector_(projector),
      changes_(changes),
      first_effect_(std::move(first_effect)),
      show_(std::make_shared<Show>(new_show(first_effect_, monotonic_now()))) {}

Holdings Stage::holdings() const {
    return {catalog_.effects(), images_, first_effect_};
}

StageView Stage::view() const {
    const std::lock_guard lock(mutex_);
    return {show_, holdings(), sequence_};
}

StageView Stage::change(Author author, const Command& command) {
    std::set<std::string> confirmed;
    std::set<TextCheck> validated;
    for (;;) {
        std::unique_lock lock(mutex_);
        const Holdings library = holdings();
        Context context{monotonic_now(), library};
        std::optional<GuestTraces> left;
        if (!traces_.empty() && (author == Author::Owner || author == Author::Schedule))
            left = traces_left(traces_, *show_, command, context);
        Show next = *show_;
        command(next, context);

        std::erase_if(context.new_effects, [&](const std::string& id) {
            return !library.is_unchecked(id) || !confirmed.insert(id).second;
        });
        std::erase_if(context.new_texts,
                      [&](const TextCheck& check) { return !validated.insert(check).second; });
        if (context.new_effects.empty() && context.new_texts.empty()) {
            if (left) {
                traces_ = std::move(*left);
                ++edits_;
            }
            commit(author, std::move(next), context);
            return {show_, library, sequence_};
        }
        lock.unlock();
        for (const std::string& id : context.new_effects) {
            catalog_.confirm(id);
        }
        for (const TextCheck& check : context.new_texts) {
            catalog_.validate(check);
        }
    }
}

void Stage::commit(Author author, Show next, const Context& context) {
    const bool altered = next.layers != show_->layers || next.output != show_->output;
    if (!altered && next == *show_) return;
    if ((author == Author::Owner || author == Author::Guest) && (altered || next.pointer.down)) {
        touched_ = context.now;
        if (author == Author::Guest) guests_heard_ = context.now;
    }
    if (altered) {
        next.revision = show_->revision + 1;
        if (author == Author::Guest) {
            traces_.note(*show_, next, context.now);
        } else {
            traces_.forget(*show_, next);
        }
        if (author == Author::Owner || author == Author::Schedule) ++edits_;
    }
    show_ = std::make_shared<Show>(std::move(next));
    project();
    if (altered) changes_.announce(Topic::Show);
}

void Stage::project() {
    projector_.show([library = holdings(), show = show_, sequence = ++sequence_] {
        return library.scene_of(*show, sequence);
    });
}

void Stage::refresh() {
    const std::lock_guard lock(mutex_);
    const Holdings library = holdings();
    Show next = *show_;
    follow_declarations(next, {monotonic_now(), library});
    for (Layer& layer : next.layers) {
        // The trigger may be what it failed on, and must not fire again when the effect returns.
        if (!library.can_show(layer.effect)) layer.forget_firings(monotonic_now());
    }
    show_ = std::make_shared<Show>(std::move(next));
    project();
    changes_.announce(Topic::Show);
}

void Stage::forget_triggers() {
    const std::lock_guard lock(mutex_);
    Show next = *show_;
    for (Layer& layer : next.layers) {
        layer.forget_firings(monotonic_now());
    }
    next.leaving.clear();
    show_ = std::make_shared<Show>(std::move(next));
    project();
}

double Stage::last_touched() const {
    const std::lock_guard lock(mutex_);
    return touched_;
}

void Stage::undo_guests_idle_since(double instant) {
    constexpr double undo_seconds = 1;
    change(Author::Machine, [&](Show& show, Context& context) {
        if (traces_.empty() || guests_heard_ > instant) return;
        traces_.undo(show, {undo_seconds}, context);
        traces_.clear();
    });
}

std::uint64_t Stage::edits() const {
    const std::lock_guard lock(mutex_);
    return edits_;
}

void Stage::count_edit() {
    const std::lock_guard lock(mutex_);
    ++edits_;
}

Show Stage::owners_show() const {
    const std::lock_guard lock(mutex_);
    Show show = *show_;
    const Holdings library = holdings();
    if (!traces_.empty()) traces_.undo(show, {}, {monotonic_now(), library});
    return show;
}

}  // namespace vitrine
