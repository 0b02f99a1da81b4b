#include "store/folder_watch.hpp"

#include <cstdlib>
#include <fstream>
#include <future>

#include "catch.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Watches the folder `effects` in a temporary one.
struct Watched {
    Watched() {
        std::string name = fs::temp_directory_path() / "vitrine-watch-XXXXXX";
        REQUIRE(mkdtemp(name.data()));
        root = name;
        folder = root / "effects";
        file = folder / "wave.frag";
        fs::create_directory(folder);
        watch.watch({folder});
    }
    ~Watched() {
        std::error_code ignored;
        fs::remove_all(root, ignored);
    }

    static void save(const fs::path& path, const std::string& text = "text") {
        std::ofstream(path) << text;
    }

    /// Gathers changes in `seen` until it has this file settled, or this folder to rescan.
    void await(const fs::path& path) {
        seen = {};
        while (!seen.settled.contains(path) && !seen.rescan.contains(path)) {
            FolderChanges changes = watch.wait(20s);
            REQUIRE_FALSE(changes.empty());
            seen.settled.merge(changes.settled);
            seen.rescan.merge(changes.rescan);
        }
    }

    /// What settles no later than a file that is saved now.
    std::set<fs::path> settled_by_now() {
        const fs::path marker = folder / "marker";
        save(marker);
        await(marker);
        seen.settled.erase(marker);
        return seen.settled;
    }

    FolderWatch watch{{.removal = 50ms, .search = 20ms}};
    fs::path root, folder, file;
    FolderChanges seen;
};

TEST_CASE_METHOD(Watched, "every save is reported, in place or by rename") {
    const bool by_rename = GENERATE(false, true);
    for (int version = 0; version < 3; ++version) {
        save(by_rename ? folder / ".swap" : file);
        if (by_rename) fs::rename(folder / ".swap", file);
        CHECK(settled_by_now().contains(file));
    }
}

TEST_CASE_METHOD(Watched, "a file is not reported while it is being written") {
    const bool existed = GENERATE(false, true);
    if (existed) {
        save(folder / "part");
        await(folder / "part");
    }
    std::ofstream writer(folder / "part");
    writer << "half" << std::flush;
    CHECK(settled_by_now().empty());
    fs::rename(folder / "part", file);
    CHECK_FALSE(settled_by_now().contains(file));
    writer.close();
    CHECK(settled_by_now().contains(file));
}

TEST_CASE_METHOD(Watched, "reading a file or its folder changes nothing") {
    save(file);
    await(file);
    CHECK(std::ifstream(file).get() == 't');
    CHECK(fs::directory_iterator(folder)->path() == file);
    CHECK(settled_by_now().empty());
}

TEST_CASE_METHOD(Watched, "saves every 300 ms are each reported before the next") {
    FolderWatch usual;
    usual.watch({folder});
    for (int version = 0; version < 3; ++version) {
        const auto next = std::chrono::steady_clock::now() + 300ms;
        save(file);
        CHECK(usual.wait(20s).settled == std::set{file});
        CHECK(usual
                  .wait(std::chrono::ceil<std::chrono::milliseconds>(
                      next - std::chrono::steady_clock::now()))
                  .empty());
    }
}

TEST_CASE_METHOD(Watched, "a file that is saved without pause is still reported") {
    FolderWatch patient({.quiet = 1h, .busy = 50ms});
    patient.watch({folder});
    bool reported = false;
    for (int saves = 0; saves < 2000 && !reported; ++saves) {
        save(file);
        reported = patient.wait(5ms).settled.contains(file);
    }
    CHECK(reported);
}

TEST_CASE_METHOD(Watched, "a file that is deleted and written again is never reported missing") {
    save(file);
    FolderWatch patient({.removal = 1h});
    patient.watch({folder});
    fs::remove(file);
    save(folder / "other");
    CHECK(patient.wait(20s).settled == std::set{folder / "other"});
    save(file);
    CHECK(patient.wait(20s).settled == std::set{file});
}

TEST_CASE_METHOD(Watched, "links and removals are reported") {
    save(root / "elsewhere");
    fs::create_symlink(root / "elsewhere", folder / "soft");
    fs::create_hard_link(root / "elsewhere", folder / "hard");
    CHECK(settled_by_now() == std::set{folder / "hard", folder / "soft"});
    fs::remove(folder / "soft");
    await(folder / "soft");
    fs::rename(folder / "hard", root / "gone");
    await(folder / "hard");
}

TEST_CASE_METHOD(Watched, "a folder that is removed or swapped is watched again when it is back") {
    const bool removed = GENERATE(false, true);
    const bool at_once = GENERATE(false, true);
    if (removed) {
        fs::remove(folder);
    } else {
        fs::rename(folder, root / "old");
    }
    if (!at_once) await(folder);
    fs::create_directory(folder);
    await(folder);
    save(file);
    CHECK(settled_by_now() == std::set{file});
}

TEST_CASE_METHOD(Watched, "a folder that does not exist yet is found when it comes") {
    folder = root / "not/yet/here";
    watch.watch({folder});
    CHECK(watch.wait(0ms).empty());
    fs::create_directories(folder);
    await(folder);
    save(folder / "new.frag");
    CHECK(settled_by_now() == std::set{folder / "new.frag"});
}

TEST_CASE_METHOD(Watched, "a folder under two names is watched until both are given up") {
    fs::create_directory_symlink(folder, root / "alias");
    watch.watch({folder, root / "alias"});
    save(file);
    CHECK(settled_by_now().contains(root / "alias/wave.frag"));
    watch.watch({folder});
    save(file);
    CHECK(settled_by_now() == std::set{file});
}

TEST_CASE_METHOD(Watched, "a wake ends a wait from another thread") {
    auto waiting = std::async(std::launch::async, [&] { return watch.wait(60s); });
    watch.wake();
    REQUIRE(waiting.wait_for(20s) == std::future_status::ready);
    CHECK(waiting.get().empty());
}

}  // namespace
}  // namespace vitrine
