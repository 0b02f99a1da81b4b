#include "base/history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::array subject_names{"layers", "playlist", "schedule", "preset"};

std::size_t list_of(History::Way way) {
    return static_cast<std::size_t>(way);
}

std::string subject_words(const Change& change) {
    return fmt::format("the {}{}{}", subject_names.at(static_cast<std::size_t>(change.subject)),
                       change.name.empty() ? "" : " ",
                       change.name.empty() ? "" : quote(change.name));
}

void rename_within(Json& json, const std::string& preset, const std::string& to) {
    if (!json.is_structured()) return;
    if (json.is_object() && json.value("preset", Json()) == preset) json["preset"] = to;
    for (Json& inner : json) {
        rename_within(inner, preset, to);
    }
}

}  // namespace

Json change_json(const Change& change) {
    return {{"id", change.id},
            {"subject", subject_names.at(static_cast<std::size_t>(change.subject))},
            {"name", text_or_null(change.name)},
            {"label", change.label + ' ' + subject_words(change)}};
}

// An id from before a restart must name no change.
History::History(ChangeFeed& changes) : changes_(changes), last_id_(std::time(nullptr) * 1000ULL) {}

std::uint64_t History::note(Change change) {
    const std::lock_guard lock(mutex_);
    std::deque<Change>& done = lists_[list_of(Way::Undo)];
    change.id = ++last_id_;
    done.push_back(std::move(change));
    authors_.emplace_front(std::this_thread::get_id(), last_id_);
    if (done.size() > changes_kept) done.pop_front();
    if (authors_.size() > changes_kept) authors_.pop_back();
    lists_[list_of(Way::Redo)].clear();
    changes_.announce(Topic::History);
    return last_id_;
}

std::uint64_t History::newest() const {
    const std::lock_guard lock(mutex_);
    const std::deque<Change>& done = lists_[list_of(Way::Undo)];
    return done.empty() ? 0 : done.back().id;
}

std::optional<std::uint64_t> History::take_own() {
    const auto is_own = [](const auto& author) {
        return author.first == std::this_thread::get_id();
    };
    const std::lock_guard lock(mutex_);
    const auto last = std::ranges::find_if(authors_, is_own);
    if (last == authors_.end()) return std::nullopt;
    const std::uint64_t id = last->second;
    std::erase_if(authors_, is_own);
    return id;
}

Change History::find(Way way, std::optional<std::uint64_t> id) const {
    const char* verb = way == Way::Undo ? "undo" : "redo";
    const std::lock_guard lock(mutex_);
    const std::deque<Change>& list = lists_.at(list_of(way));
    if (!id && list.empty())
        throw Problem(Cause::Conflict, fmt::format("there is nothing to {}", verb));
    if (!id) return list.back();

    const auto found = std::ranges::find(list, *id, &Change::id);
    if (found == list.end())
        throw Problem(Cause::Conflict, fmt::format("that change is no longer there to {}", verb));
    if (std::any_of(found + 1, list.end(), [&](const Change& later) {
            return later.subject == found->subject && later.name == found->name;
        })) {
        throw Problem(Cause::Conflict,
                      fmt::format("there has been another change to {}; {} that first",
                                  subject_words(*found), verb));
    }
    return *found;
}

void History::turn(Way way, Change change) {
    const std::lock_guard lock(mutex_);
    std::erase_if(lists_.at(list_of(way)), [&](const Change& one) { return one.id == change.id; });
    std::deque<Change>& other = lists_.at(1 - list_of(way));
    other.push_back(std::move(change));
    if (other.size() > changes_kept) other.pop_front();
    changes_.announce(Topic::History);
}

void History::follow_rename(const std::string& preset, const std::string& to) {
    const std::lock_guard lock(mutex_);
    for (std::deque<Change>& list : lists_) {
        for (auto change = list.rbegin(); change != list.rend(); ++change) {
            if (change->subject == Change::Subject::Preset && change->name == preset) {
                // Before that, the name was another preset's.
                if (change->label == deleting_label && change->state) break;
                change->name = to;
            } else if (change->state && (change->subject == Change::Subject::Playlist ||
                                         change->subject == Change::Subject::Schedule)) {
                Json state = *change->state;
                rename_within(state, preset, to);
                change->state = std::make_shared<const Json>(std::move(state));
            }
        }
    }
    changes_.announce(Topic::History);
}

Json History::json() const {
    const std::lock_guard lock(mutex_);
    const auto listed = [this](Way way) {
        Json list = Json::array();
        for (const Change& change : lists_.at(list_of(way))) {
            list.insert(list.begin(), change_json(change));
        }
        return list;
    };
    return {{"undo", listed(Way::Undo)}, {"redo", listed(Way::Redo)}};
}

}  // namespace vitrine
