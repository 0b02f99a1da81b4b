#include "library/zip_archive.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "store/files.hpp"

namespace vitrine {
namespace {

constexpr std::size_t zip_piece_bytes = std::size_t{256} << 10;

std::string zip_error_text(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    std::string text = zip_error_strerror(&error);
    zip_error_fini(&error);
    return text;
}

[[noreturn]] void refuse_entry(std::string_view name, std::string_view reason) {
    throw Problem(Cause::WrongValue, fmt::format("{} in the zip file {}", quote(name), reason));
}

void give_up_if_stopping(const std::stop_token& stop) {
    if (stop.stop_requested()) throw Problem(Cause::Busy, "the server is stopping");
}

/// Empty for a folder.
std::string plain_entry_name(const std::string& given) {
    std::string slashed = given;
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.starts_with('/') || ('/' + slashed + '/').find("/../") != std::string::npos)
        refuse_entry(given, "names a place outside it");
    // Some Windows programs part folders with backslashes. Beside a slash, one is part of a name.
    const bool has_slash = given.find('/') != std::string::npos;
    const auto name = std::filesystem::path(has_slash ? given : slashed).lexically_normal();
    return name.has_filename() && name != "." ? name.string() : "";
}

zip_source_t* source_of_content(zip_t* archive, const FileContent& content) {
    if (const auto* bytes = std::get_if<std::string>(&content))
        return zip_source_buffer(archive, bytes->data(), bytes->size(), 0);
    // Opened now, so that an upload that replaces it meanwhile changes nothing.
    const auto& path = std::get<std::filesystem::path>(content);
    FILE* file = std::fopen(path.c_str(), "re");
    if (!file) {
        throw Problem(Cause::Conflict, fmt::format("cannot read {}: {}", path.string(),
                                                   std::generic_category().message(errno)));
    }
    zip_source_t* source = zip_source_filep(archive, file, 0, -1);
    if (!source) std::fclose(file);
    return source;
}

}  // namespace

void write_zip(const std::filesystem::path& path, const FileContents& entries,
               std::stop_token stop) {
    int code = 0;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(path.c_str(), ZIP_CREATE | ZIP_EXCL, &code), zip_discard);
    const auto failure = [&] {
        return Problem(Cause::NoStorage,
                       fmt::format("cannot write a zip file in {}: {}", path.parent_path().string(),
                                   archive ? zip_strerror(archive.get()) : zip_error_text(code)));
    };
    if (!archive) throw failure();
    for (const auto& [name, content] : entries) {
        zip_source_t* source = source_of_content(archive.get(), content);
        const zip_int64_t index =
            source ? zip_file_add(archive.get(), name.c_str(), source, 0) : -1;
        if (index < 0) {
            zip_source_free(source);
            throw failure();
        }
        const bool in_memory = std::holds_alternative<std::string>(content);
        zip_set_file_compression(archive.get(), index, in_memory ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 0);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX,
                                         (S_IFREG | 0644U) << 16);
    }
    const auto stopping = [](zip_t*, void* token) {
        return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
    };
    zip_register_cancel_callback_with_state(archive.get(), stopping, nullptr, &stop);
    if (zip_close(archive.get()) != 0) {
        give_up_if_stopping(stop);
        throw failure();
    }
    std::ignore = archive.release();  // Closing has freed it.
}

ZipReader::ZipReader(const std::filesystem::path& path, std::stop_token stop)
    : archive_(nullptr, zip_discard), stop_(std::move(stop)) {
    int code = 0;
    archive_.reset(zip_open(path.c_str(), ZIP_RDONLY, &code));
    if (!archive_) {
        throw Problem(Cause::WrongValue,
                      "this is not a zip file, or not all of one: " + zip_error_text(code));
    }
}

std::vector<ZipEntry> ZipReader::entries(std::size_t most) const {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > most) {
        throw Problem(Cause::TooLarge,
                      fmt::format("the zip file has {} entries, and may have {}", count, most));
    }
    std::vector<ZipEntry> found;
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(archive_.get(), index, 0, &facts) != 0 ||
            zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes) != 0) {
            throw Problem(Cause::WrongValue,
                          fmt::format("the zip file is damaged: {}", zip_strerror(archive_.get())));
        }
        std::string name = plain_entry_name(facts.name);
        if (system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16))
            refuse_entry(facts.name, "is a link; put the file itself there");
        if (!name.empty()) found.push_back({index, std::move(name), facts.size});
    }
    return found;
}

bool ZipReader::for_each_piece(const ZipEntry& entry,
                               const std::function<bool(std::string_view)>& take) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    if (!file)
        refuse_entry(entry.name, fmt::format("cannot be read: {}", zip_strerror(archive_.get())));
    std::string piece(zip_piece_bytes, '\0');
    for (std::uint64_t left = entry.bytes;;) {
        give_up_if_stopping(stop_);
        // The read that finds the end is the one that checks the CRC.
        const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0)
            refuse_entry(entry.name, fmt::format("is damaged: {}", zip_file_strerror(file.get())));
        const auto size = static_cast<std::size_t>(count);
        if (size > left || (size == 0 && left > 0))
            refuse_entry(entry.name, "is damaged: its size is not the one stated");
        if (size == 0) return true;
        left -= size;
        if (!take({piece.data(), size})) return false;
    }
}

void ZipReader::read(const ZipEntry& entry,
                     const std::function<void(std::string_view)>& take) const {
    for_each_piece(entry, [&](std::string_view piece) {
        take(piece);
        return true;
    });
}

std::string ZipReader::read(const ZipEntry& entry) const {
    std::string bytes;
    read(entry, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

void ZipReader::extract(const ZipEntry& entry, const std::filesystem::path& path) const {
    StagedFile file(path);
    read(entry, [&](std::string_view piece) { file.append(piece); });
    move_file(file.finish().path(), path);
}

bool ZipReader::equals(const ZipEntry& entry, const FileContent& content) const {
    if (const auto* bytes = std::get_if<std::string>(&content))
        return bytes->size() == entry.bytes && *bytes == read(entry);
    const auto& path = std::get<std::filesystem::path>(content);
    const std::optional<FileStamp> stamp = file_stamp(path);
    if (!stamp || stamp->folder || stamp->bytes != entry.bytes) return false;
    std::ifstream file(path, std::ios::binary);
    std::string own;
    return for_each_piece(entry, [&](std::string_view piece) {
        own.resize(piece.size());
        return file.read(own.data(), std::ssize(own)) && own == piece;
    });
}

}  // namespace vitrine
