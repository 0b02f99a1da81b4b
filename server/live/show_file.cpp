#include "live/show_file.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/stored.hpp"

namespace vitrine {
namespace {

constexpr const char* show_file_name = "show.json";
constexpr double quiet_seconds = 0.9;
constexpr double longest_unsaved_seconds = 30;
constexpr double retry_save_seconds = 10;

}  // namespace

ShowFile::ShowFile(DataFolder& folder, LiveShow& live) : folder_(folder), live_(live) {
    folder_.load(show_file_name, [this](const Json& document) {
        live_.change(Author::Machine, [&](Show& show, Context& context) {
            show = show_from_stored(document, context);
        });
    });
}

void ShowFile::tick(double now) {
    const std::lock_guard lock(saving_);
    const std::uint64_t edits = live_.edits();
    if (seen_edits_ == saved_edits_) unsaved_since_ = now;
    if (std::exchange(seen_edits_, edits) != edits) quiet_since_ = now;
    const bool due =
        now - quiet_since_ >= quiet_seconds || now - unsaved_since_ >= longest_unsaved_seconds;
    if (edits != saved_edits_ && due && now >= not_before_) save(now);
}

void ShowFile::flush() {
    const std::lock_guard lock(saving_);
    if (live_.edits() != saved_edits_) save(monotonic_now());
}

void ShowFile::save(double now) {
    const std::uint64_t edits = live_.edits();
    const Json document = stored_show(live_.owners_show(), monotonic_now());
    std::string error;
    try {
        std::string text = print_json(document);
        if (text != written_) folder_.save(show_file_name, document);
        written_ = std::move(text);
        saved_edits_ = seen_edits_ = edits;
    } catch (const Problem& problem) {
        error = problem.what();
        not_before_ = now + retry_save_seconds;
    }
    if (std::exchange(logged_error_, error) != error && !error.empty()) {
        spdlog::error("the show goes on, but is not saved: {}", error);
    }
}

}  // namespace vitrine
