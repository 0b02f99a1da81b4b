#include "scratch.hpp"

using namespace vitrine;

TEST_CASE("an odd name is only a name") {
    const std::string name = GENERATE(as<std::string>{}, "<b>", "Soirée d'été", "夜", "50% + a&b?#",
                                      "a\\b", "x.json", " -rf ", "a..b", std::string(200, 'n'));
    const Scratch scratch;
    PresetFiles(scratch.path).write(name, numbered(1));
    CHECK(names_of(PresetFiles(scratch.path).list()) == Names{name});
    ImageFiles images(scratch.path);
    images.commit(images.stage("picture"), name);
    CHECK(names_of(images.list()) == Names{name});
}

TEST_CASE("a name that cannot be a file's is refused with the reason, and finds nothing") {
    std::string name, reason;
    std::tie(name, reason) = GENERATE(table<std::string, std::string>({
        {"../show", "slash"},
        {"..", "dot"},
        {"", "empty"},
        {"  ", "empty"},
        {"two\nlines", "control"},
        {std::string("a\0b", 3), "control"},
        {"caf\xe9", "UTF-8"},
        {std::string(201, 'n'), "200 bytes"},
    }));
    const Scratch scratch;
    scratch.put("show.json", "{}");
    scratch.put("show", "");
    PresetFiles presets(scratch.path);
    ImageFiles images(scratch.path);
    presets.write("a", numbered(1));
    images.commit(images.stage("picture"), "a");
    CHECK_REFUSED(presets.write(name, numbered(1)), reason);
    CHECK_REFUSED(presets.rename("a", name), reason);
    CHECK_REFUSED(images.commit(images.stage("picture"), name), reason);
    CHECK_REFUSED(presets.remove(name), "404 ");
    CHECK_REFUSED(images.remove(name), "404 ");
}

TEST_CASE("presets are listed as people sort them") {
    const Scratch scratch;
    for (const std::string file : {"scene 10.json", "Scene 2.JSON", "act.json", "notes.txt",
                                   "act.json~", "._act.json", "folder.json/x"}) {
        scratch.put("presets/" + file, "{}");
    }
    CHECK(names_of(PresetFiles(scratch.path).list()) == Names{"act", "Scene 2", "scene 10"});
}

TEST_CASE(
    "a damaged preset is listed with its error, spares the others, and is never overwritten") {
    const Scratch scratch;
    scratch.put("presets/cut.json", "{\"lay");
    scratch.put("presets/good.json", "{\"number\": 1}");
    scratch.put("presets/later.json", "{\"format\": 7}");
    scratch.put("presets/wrong.json", "{}");
    PresetFiles presets(scratch.path, [](const Json& json) { required(json, "preset", "number"); });
    std::vector<bool> damaged;
    for (const StoredPreset& preset : presets.list()) {
        damaged.push_back(preset.error.has_value());
    }
    CHECK(damaged == std::vector<bool>{true, false, true, true});
    CHECK_REFUSED(presets.read("later"), "format 7");
    CHECK_REFUSED(presets.rename("good", "cut"), "409 ");
    presets.write("later", numbered(2));
    CHECK(scratch.get("presets/later.json.unreadable-1") == "{\"format\": 7}");
}

TEST_CASE("presets that people edit or remove are noticed") {
    const Scratch scratch;
    PresetFiles presets(scratch.path);
    presets.write("dusk", numbered(1));
    scratch.put("presets/dusk.json", "{\"number\": 22}");
    CHECK(*presets.read("dusk") == numbered(22));
    fs::remove(scratch.path / "presets/dusk.json");
    CHECK_REFUSED(presets.read("dusk"), "404 ");
}

TEST_CASE("a thumbnail follows its preset through a copy and a rename, but not an overwrite") {
    const Scratch scratch;
    scratch.put("presets/dusk.jpg", "picture");
    scratch.put("presets/dusk.json", "{}");
    fs::last_write_time(scratch.path / "presets/dusk.jpg",
                        fs::file_time_type::clock::now() - std::chrono::hours(1));
    PresetFiles presets(scratch.path);
    presets.rename("dusk", "dawn");
    CHECK(presets.thumbnail("dawn") == "picture");
    presets.write("dawn", numbered(1));
    CHECK(!presets.thumbnail("dawn"));
    presets.write_thumbnail("dawn", "another");
    presets.remove("dawn");
    presets.write_thumbnail("dawn", "too late");
    CHECK(scratch.files("presets").empty());
}

TEST_CASE("a full shelf of presets is read once, and takes overwrites but no more") {
    const Scratch scratch;
    for (std::size_t i = 0; i < max_presets; ++i) {
        scratch.put("presets/" + std::to_string(i) + ".json", "{}");
    }
    std::size_t reads = 0;
    PresetFiles presets(scratch.path, [&](const Json&) { ++reads; });
    presets.list();
    CHECK(presets.list().size() == max_presets);
    CHECK(reads == max_presets);
    CHECK_REFUSED(presets.write("one more", numbered(1)), "409 there is room for 2000");
    CHECK_NOTHROW(presets.write("7", numbered(1)));
}
