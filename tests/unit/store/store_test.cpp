#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "catch.hpp"
#include "show/problem.hpp"
#include "store/data_folder.hpp"
#include "store/image_files.hpp"
#include "store/preset_files.hpp"

using namespace vitrine;
namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

/// An empty folder, reached without the code under test.
struct Scratch {
    Scratch() { fs::create_directory(path); }

    void put(const std::string& name, std::string_view text) const {
        fs::create_directories((path / name).parent_path());
        std::ofstream(path / name, std::ios::binary) << text;
    }

    std::string get(const std::string& name) const {
        std::ifstream file(path / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    Names files(const std::string& folder = "") const {
        std::set<std::string> names;
        for (const auto& entry : fs::directory_iterator(path / folder)) {
            names.insert(entry.path().filename());
        }
        return {names.begin(), names.end()};
    }

    TemporaryPath owner{fs::temp_directory_path()};
    fs::path path = owner.path();
};

/// While it lives, a write past the first few bytes of a file fails, as on a disk that fills up.
struct FullDisk {
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{8, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }

    rlimit before{};
    void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

/// Permissions do not bind root, so root acts as nobody meanwhile.
struct ReadOnly {
    explicit ReadOnly(fs::path path) : folder(std::move(path)) {
        fs::permissions(folder, fs::perms(0555));
        if (getuid() == 0) REQUIRE(seteuid(65534) == 0);
    }
    ~ReadOnly() {
        if (seteuid(getuid()) == 0) fs::permissions(folder, fs::perms(0755));
    }

    fs::path folder;
};

/// The status and the text of what `action` is refused with.
template <typename Action>
std::string refusal(const Action& action) {
    try {
        action();
    } catch (const Problem& problem) {
        return std::to_string(static_cast<int>(problem.cause())) + " " + problem.what();
    }
    return "not refused";
}

#define CHECK_REFUSED(action, text) CHECK_THAT(refusal([&] { action; }), ContainsSubstring(text))

Json loaded(DataFolder& folder) {
    Json document;
    const auto complaint = folder.load("show.json", [&](const Json& json) { document = json; });
    return complaint ? Json(*complaint) : document;
}

template <typename Entries>
Names names_of(const Entries& entries) {
    Names names;
    for (const auto& entry : entries) {
        names.push_back(entry.name);
    }
    return names;
}

Json numbered(int number) {
    return {{"number", number}};
}

}  // namespace

TEST_CASE("a saved document has its format on disk, and comes back without it") {
    const Scratch scratch;
    const Json show = {{"speed", 0.1}, {"title", "Café ☕"}};
    DataFolder(scratch.path / "new" / "data").save("show.json", show);
    CHECK(Json::parse(scratch.get("new/data/show.json")).at("format") == 1);
    DataFolder again(scratch.path / "new" / "data");
    CHECK(loaded(again) == show);
}

TEST_CASE("a missing document is no complaint") {
    const Scratch scratch;
    DataFolder folder(scratch.path);
    CHECK(loaded(folder).is_null());
}

TEST_CASE("a document edited by hand opens") {
    const Scratch scratch;
    scratch.put("show.json", GENERATE("\xef\xbb\xbf{\r\n\t\"format\": 1,\r\n\"number\": 2\r\n}\r\n",
                                      "// lobby\n{\"format\": 1.0, /* was 3 */ \"number\": 2}",
                                      "{\"number\": 2}"));
    DataFolder folder(scratch.path);
    CHECK(loaded(folder) == numbered(2));
}

TEST_CASE("a document that cannot be read is reported, and outlives the saves after it") {
    const auto [text, reason] = GENERATE(table<std::string, std::string>({
        {"{\"format\": 1, \"layers\": [", "line 1"},
        {"", "show.json"},
        {std::string(512, '\0'), "show.json"},
        {"[1]", "a JSON object"},
        {"{\"format\": \"1\"}", "format"},
        {"{\"format\": 2}", "later version"},
    }));
    const Scratch scratch;
    scratch.put("show.json", text);
    scratch.put("show.json.unreadable-1", "an earlier one");
    DataFolder folder(scratch.path);
    CHECK_THAT(loaded(folder).dump(), ContainsSubstring(reason));
    CHECK(scratch.get("show.json") == text);

    folder.save("show.json", numbered(1));
    folder.save("show.json", numbered(2));
    CHECK(loaded(folder) == numbered(2));
    CHECK(scratch.files() ==
          Names{"show.json", "show.json.unreadable-1", "show.json.unreadable-2"});
    CHECK(scratch.get("show.json.unreadable-2") == text);
}

TEST_CASE("a document that its reader refuses is kept too") {
    const Scratch scratch;
    scratch.put("show.json", "{\"layers\": 9}");
    DataFolder folder(scratch.path);
    const auto complaint =
        folder.load("show.json", [](const Json&) { throw Problem(Cause::WrongValue, "too many"); });
    CHECK_THAT(complaint.value_or(""), ContainsSubstring("too many"));
    folder.save("show.json", numbered(1));
    CHECK(scratch.get("show.json.unreadable-1") == "{\"layers\": 9}");
}

TEST_CASE("a document that is spoilt while the server runs is not overwritten") {
    const Scratch scratch;
    DataFolder folder(scratch.path);
    folder.save("show.json", numbered(1));
    scratch.put("show.json", "{half an edit");
    folder.save("show.json", numbered(2));
    CHECK(scratch.get("show.json.unreadable-1") == "{half an edit");
}

TEST_CASE("one server holds a folder at a time") {
    const Scratch scratch;
    {
        const DataFolder first(scratch.path);
        CHECK_REFUSED(DataFolder{scratch.path / "."}, "409 the data folder");
    }
    CHECK_NOTHROW(DataFolder(scratch.path));
}

TEST_CASE("a full disk refuses a save and leaves every file as it was") {
    const Scratch scratch;
    DataFolder folder(scratch.path);
    PresetFiles presets(scratch.path);
    ImageFiles images(scratch.path);
    folder.save("show.json", numbered(1));
    presets.write("dusk", numbered(1));
    presets.write_thumbnail("dusk", "picture");
    images.commit(images.stage("old"), "logo");

    Names refusals;
    {
        const FullDisk full;
        refusals = {refusal([&] { folder.save("show.json", numbered(2)); }),
                    refusal([&] { presets.write("dusk", numbered(2)); }),
                    refusal([&] { images.commit(images.stage("a longer picture"), "logo"); })};
    }
    for (const std::string& text : refusals) {
        CHECK_THAT(text, ContainsSubstring("507 cannot save"));
    }
    CHECK(loaded(folder) == numbered(1));
    CHECK(*presets.read("dusk") == numbered(1));
    CHECK(scratch.get("images/logo") == "old");
    CHECK(scratch.files() == Names{"images", "presets", "show.json"});
    CHECK(scratch.files("presets") == Names{"dusk.jpg", "dusk.json"});
    CHECK(scratch.files("images") == Names{"logo"});
}

TEST_CASE("a read-only folder opens and loads, and says why it cannot save") {
    const Scratch scratch;
    scratch.put("show.json", "{\"number\": 1}");
    fs::permissions(scratch.path / "show.json", fs::perms(0644));
    const ReadOnly read_only(scratch.path);
    DataFolder folder(scratch.path);
    CHECK(loaded(folder) == numbered(1));
    CHECK(PresetFiles(scratch.path).list().empty());
    CHECK_REFUSED(folder.save("show.json", numbered(2)), "make it writable");
    CHECK_REFUSED(PresetFiles(scratch.path).write("dusk", numbered(2)), "507 ");
    CHECK_REFUSED(ImageFiles(scratch.path).stage("picture"), "507 ");
}

TEST_CASE(
    "a process killed while saving leaves the last finished save or the next, and no litter") {
    const Scratch scratch;
    for (int round = 1; round <= 8; ++round) {
        int finished[2];
        REQUIRE(pipe(finished) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            DataFolder folder(scratch.path);
            for (int number = 1;; ++number) {
                folder.save("show.json", {{"number", number}, {"fill", std::string(20000, 'x')}});
                if (write(finished[1], &number, sizeof number) < 0) _exit(1);
            }
        }
        close(finished[1]);
        int answered = 0;
        while (read(finished[0], &answered, sizeof answered) > 0) {
            if (answered != round) continue;
            // Spreads the kills over the steps of a save.
            usleep(round * 300);
            kill(child, SIGKILL);
        }
        waitpid(child, nullptr, 0);
        close(finished[0]);

        DataFolder folder(scratch.path);
        const int found = loaded(folder).at("number");
        CHECK(answered >= round);
        CHECK((found == answered || found == answered + 1));
        CHECK(scratch.files() == Names{"show.json"});
    }
}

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

TEST_CASE("a file and a folder of faces replace each other, and leave nothing behind") {
    const Scratch scratch;
    ImageFiles images(scratch.path);
    const StoredImage file = images.commit(images.stage("flat"), "hall");
    const StoredImage folder =
        images.commit(images.stage({{"C:\\sky\\px.png", "12"}, {"../nx.png", "345"}}), "hall");
    CHECK(folder.version != file.version);
    CHECK(folder.bytes == 5);
    CHECK(scratch.files("images/hall") == Names{"nx.png", "px.png"});
    images.commit(images.stage("flat again"), "hall");
    CHECK(scratch.get("images/hall") == "flat again");
    CHECK(scratch.files("images") == Names{"hall"});

    images.commit(images.stage({FaceFile{"px", "1"}}), "hall");
    images.remove("hall");
    CHECK(scratch.files("images").empty());
}

TEST_CASE("a staged image is unseen, and gone unless it is committed") {
    const Scratch scratch;
    ImageFiles images(scratch.path);
    {
        const TemporaryPath staged = images.stage("picture");
        CHECK(images.list().empty());
        CHECK_REFUSED(images.commit(staged, "@below"), "live sources");
    }
    CHECK_REFUSED(images.stage({FaceFile{"a/px", "1"}, FaceFile{"b/px", "2"}}), "two faces");
    CHECK(scratch.files("images").empty());
}

TEST_CASE("images are limited in number and in bytes, not counting the one replaced") {
    const Scratch scratch;
    ImageFiles images(scratch.path, {.count = 2, .bytes = 10});
    images.commit(images.stage("1234"), "a");
    images.commit(images.stage("1234"), "b");
    CHECK_REFUSED(images.commit(images.stage("1"), "c"), "409 there is room for 2 images");
    CHECK_REFUSED(images.commit(images.stage("1234567"), "b"), "409 ");
    CHECK(images.commit(images.stage("123456"), "b").bytes == 6);
}
