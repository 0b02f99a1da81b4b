#include "scratch.hpp"

using namespace vitrine;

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
