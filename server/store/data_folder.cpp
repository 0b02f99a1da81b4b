#include "store/data_folder.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>

#include <cerrno>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "store/files.hpp"

namespace vitrine {
namespace {

std::filesystem::path made_folder(const std::filesystem::path& path) {
    make_folder(path);
    return std::filesystem::canonical(path);
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& path)
    : path_(made_folder(path)), hold_(open_file(path_, O_RDONLY | O_DIRECTORY)) {
    // Locking the folder itself needs no write, and leaves nothing stale after a power cut.
    if (!hold_ || ::flock(hold_.get(), LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        if (error == EWOULDBLOCK) {
            throw Problem(
                Cause::Conflict,
                fmt::format("the data folder {} is in use by another Vitrine server; stop "
                            "that one, or choose another folder with --data",
                            path_.string()));
        }
        throw Problem(Cause::NoStorage,
                      fmt::format("cannot open the data folder {}: {}; choose another with --data",
                                  path_.string(), std::generic_category().message(error)));
    }
    sweep_temporary_paths(path_);
}

bool DataFolder::load(const std::string& name, const DocumentReader& reader, Secrecy secrecy) {
    const std::optional<FileStamp> stamp = file_stamp(path_ / name);
    bool readable = true;
    try {
        if (const std::optional<Json> document = read_document(path_ / name)) reader(*document);
    } catch (const std::exception& error) {
        readable = false;
        spdlog::error(
            "{} was not loaded: {}. It is kept, and will be set aside as {}.unreadable-N before "
            "anything is saved in its place",
            (path_ / name).string(),
            secrecy == Secrecy::None ? error.what() : "it is damaged, or from a later version",
            name);
    }
    const std::lock_guard lock(mutex_);
    if (stamp) verdicts_[name] = {stamp->version, readable};
    return readable;
}

void DataFolder::save(const std::string& name, const Json& document, Secrecy secrecy) {
    const std::lock_guard lock(mutex_);
    writing(name, [&] {
        if (is_unreadable(name)) set_aside(path_ / name);
        write_document(path_ / name, document, secrecy == Secrecy::None ? 0666 : 0600);
    });
    if (const auto stamp = file_stamp(path_ / name)) verdicts_[name] = {stamp->version, true};
}

bool DataFolder::is_unreadable(const std::string& name) const {
    const std::optional<FileStamp> stamp = file_stamp(path_ / name);
    if (!stamp) return false;
    if (const auto known = verdicts_.find(name); known != verdicts_.end()) {
        // A refused file that has changed since may be someone's repair, which is worth keeping.
        if (!known->second.readable) return true;
        if (known->second.version == stamp->version) return false;
    }
    try {
        read_document(path_ / name);
        return false;
    } catch (const Problem&) {
        return true;
    }
}

void DataFolder::note_error(const std::string& name, const std::string& error) {
    const std::lock_guard lock(errors_mutex_);
    if (error.empty()) {
        errors_.erase(name);
    } else {
        errors_[name] = error;
    }
}

std::string DataFolder::error() const {
    const std::lock_guard lock(errors_mutex_);
    return errors_.empty() ? "" : errors_.begin()->second;
}

void DataFolder::probe_failures() {
    constexpr std::size_t probe_bytes = std::size_t{1} << 20;
    std::unique_lock lock(errors_mutex_);
    const std::map<std::string, std::string> errors = errors_;
    lock.unlock();
    for (const auto& [name, error] : errors) {
        const std::optional<FileStamp> stamp = file_stamp(path_ / name);
        const TemporaryPath probe(stamp && stamp->folder ? path_ / name : path_);
        try {
            write_file(probe.path(), std::string(probe_bytes, ' '));
            note_error(name, "");
        } catch (const Problem&) {
            // The error that a person met says more than the probe's.
        }
    }
}

}  // namespace vitrine
