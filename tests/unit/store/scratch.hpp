#pragma once

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "base/problem.hpp"
#include "catch.hpp"
#include "store/data_folder.hpp"
#include "store/image_files.hpp"
#include "store/preset_files.hpp"

namespace vitrine {

namespace fs = std::filesystem;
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

template <typename Entries>
Names names_of(const Entries& entries) {
    Names names;
    for (const auto& entry : entries) {
        names.push_back(entry.name);
    }
    return names;
}

inline Json numbered(int number) {
    return {{"number", number}};
}

}  // namespace vitrine
