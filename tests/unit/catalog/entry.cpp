#include "catalog/entry.hpp"

#include "catch.hpp"

using namespace vitrine;

namespace {

Description plugin_named(const std::string& id, const std::string& bytes = "code") {
    return {std::make_shared<EffectFiles>(EffectFiles{.bytes = bytes}),
            std::make_shared<EffectInfo>(EffectInfo{.id = id, .native = true})};
}

}  // namespace

TEST_CASE("a quarantined effect is retried at growing intervals, until its file changes") {
    Description crashing = plugin_named("x");
    crashing.judgement = {"crashed", true};
    EffectEntry entry = next_entry(nullptr, "/x.so", crashing, true, 1, 1e6);
    for (const double wait : {30, 120, 480, 1920, 7680, 21600, 21600}) {
        REQUIRE(entry.status == EffectStatus::Quarantined);
        CHECK(entry.retry_at() - entry.struck == wait);
        entry = next_entry(&entry, "/x.so", crashing, true, 1, entry.retry_at());
    }
    crashing.files = plugin_named("x", "other code").files;
    entry = next_entry(&entry, "/x.so", crashing, true, 1, entry.struck + 1);
    CHECK(entry.retry_at() - entry.struck == 30);
}

TEST_CASE("a later folder's effect hides an earlier one, unless it is broken") {
    EffectFileMap files;
    const auto add = [&](const std::string& path, const Description& found) {
        files[path] = std::make_shared<EffectEntry>(next_entry(nullptr, path, found, false, 1, 0));
    };
    add("/z/x.so", plugin_named("x"));
    add("/a/mine.so", plugin_named("x"));
    add("/z/y.so", plugin_named("y"));
    add("/a/y.so", {.judgement = {"no good"}});
    const EffectList effects = list_effects(files, {"/z", "/a"}, {});
    REQUIRE(effects.size() == 3);
    CHECK(effects.at("x")->path == "/a/mine.so");
    CHECK(effects.at("y")->path == "/z/y.so");
    CHECK(effects.at("y.so")->error == "no good");
}

TEST_CASE("an effect that failed with no fault is retried too") {
    Description failing = plugin_named("x");
    failing.judgement = {"no descriptors were left"};
    const EffectEntry entry = next_entry(nullptr, "/x.so", failing, true, 1, 1e6);
    CHECK(entry.status == EffectStatus::Failed);
    CHECK(entry.retry_at() == 1e6 + 30);
}
