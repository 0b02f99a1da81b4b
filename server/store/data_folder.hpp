#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <type_traits>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "store/document.hpp"

namespace vitrine {

inline std::filesystem::path image_folder(const std::filesystem::path& data_folder) {
    return data_folder / "images";
}

inline std::filesystem::path font_folder(const std::filesystem::path& data_folder) {
    return data_folder / "fonts";
}

/// Only its owner can read a document with passwords or keys, and no message quotes it.
enum class Secrecy { None, HoldsSecrets };

/// The folder that one server keeps its state in, and the documents at its top.
class DataFolder {
public:
    /// Makes the folder if need be, and holds it. Throws a Problem: Conflict if another server
    /// holds it. A read-only folder opens, and then refuses saves.
    explicit DataFolder(const std::filesystem::path& path);

    /// Absolute.
    const std::filesystem::path& path() const { return path_; }

    /// Gives the document in a file such as "show.json" to `reader`, unless there is none.
    /// If the file is damaged, of a later format or refused, it logs why and returns false.
    bool load(const std::string& name, const DocumentReader& reader,
              Secrecy secrecy = Secrecy::None);

    /// An unreadable file of that name is set aside first. Throws a Problem (NoStorage).
    void save(const std::string& name, const Json& document, Secrecy secrecy = Secrecy::None);

    /// Runs a step that changes the file or folder `name`, and notes for `error` how it went.
    template <class Step>
    auto writing(const std::string& name, const Step& step) {
        try {
            if constexpr (std::is_void_v<decltype(step())>) {
                step();
                note_error(name, "");
            } else {
                auto result = step();
                note_error(name, "");
                return result;
            }
        } catch (const Problem& problem) {
            if (problem.cause() == Cause::NoStorage) note_error(name, problem.what());
            throw;
        }
    }
    /// Why a write failed, until one in the same place succeeds. Empty if all is well.
    std::string error() const;
    /// Tries a write in each such place.
    void probe_failures();

private:
    /// What is known of one version of a file.
    struct Verdict {
        std::uint64_t version = 0;
        bool readable = false;
    };

    bool is_unreadable(const std::string& name) const;
    void note_error(const std::string& name, const std::string& error);

    std::filesystem::path path_;
    Descriptor hold_;
    /// Guards verdicts_, and makes saves take turns.
    std::mutex mutex_;
    std::map<std::string, Verdict> verdicts_;
    mutable std::mutex errors_mutex_;
    std::map<std::string, std::string> errors_;
};

}  // namespace vitrine
