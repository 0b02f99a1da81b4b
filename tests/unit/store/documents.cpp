#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "overheard_log.hpp"
#include "scratch.hpp"

using namespace vitrine;

namespace {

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

/// The document, or what was logged against it.
Json loaded(DataFolder& folder) {
    Json document;
    const OverheardLog log;
    const bool readable = folder.load("show.json", [&](const Json& json) { document = json; });
    return readable ? document : Json(log.sink->last_formatted().at(0));
}

}  // namespace

TEST_CASE("a saved document has its format on disk, and comes back without it") {
    const Scratch scratch;
    const Json show = {{"speed", 0.1}, {"note", "Café ☕"}};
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
        {"{\"format\": 3}", "later version"},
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
    const OverheardLog log;
    CHECK_FALSE(folder.load("show.json",
                            [](const Json&) { throw Problem(Cause::WrongValue, "too many"); }));
    CHECK_THAT(log.sink->last_formatted().at(0), ContainsSubstring("too many"));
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
