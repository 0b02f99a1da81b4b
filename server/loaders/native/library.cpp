#include "loaders/native/library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <system_error>

namespace vitrine {
namespace {

/// The dynamic loader maps a library that is cut short without a word, and crashes reading it.
void require_whole(const std::string& bytes) {
    ElfW(Ehdr) header{};
    if (!bytes.starts_with(ELFMAG) || bytes.size() < sizeof header) {
        throw Problem(Cause::WrongValue,
                      "it is not a shared library; build a plugin with vitrine_add_effect");
    }
    std::memcpy(&header, bytes.data(), sizeof header);
    if (header.e_ehsize == sizeof header &&
        header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize > bytes.size()) {
        throw Problem(Cause::WrongValue, "the library is cut short; build or copy it again");
    }
}

/// A path to a descriptor that this process has never used before, since the dynamic loader
/// answers a name it knows with the old code. The count is spelled in steps that lead nowhere.
std::string unused_path(int descriptor) {
    static std::atomic<std::uint64_t> loads = 0;
    std::string path = "/proc/self/fd/";
    for (std::uint64_t rest = ++loads; rest != 0; rest /= 2) {
        path += rest % 2 != 0 ? "./" : ".//";
    }
    return path + std::to_string(descriptor);
}

void* open_library(const std::string& path) {
    if (void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return handle;
    std::string_view reason = dlerror();
    if (reason.starts_with(path + ": ")) reason.remove_prefix(path.size() + 2);
    throw Problem(Cause::WrongValue, fmt::format("the library does not load: {}", reason));
}

/// The copy is in memory, so a full or no-exec temporary folder does not matter.
void* open_copy(const EffectFiles& files) {
    const std::string name = std::filesystem::path(files.path).filename().string().substr(0, 200);
    const std::unique_ptr<FILE, int (*)(FILE*)> copy(
        fdopen(memfd_create(name.c_str(), MFD_CLOEXEC), "w"), std::fclose);
    if (!copy || std::fwrite(files.bytes.data(), files.bytes.size(), 1, copy.get()) != 1 ||
        std::fflush(copy.get()) != 0) {
        throw Problem(Cause::Internal,
                      "cannot copy the library: " + std::generic_category().message(errno));
    }
    return open_library(unused_path(fileno(copy.get())));
}

}  // namespace

SharedLibrary::SharedLibrary(const EffectFiles& files, Mapping mapping)
    : handle_(nullptr, dlclose) {
    require_whole(files.bytes);
    handle_.reset(mapping == Mapping::InPlace ? open_library(std::filesystem::absolute(files.path))
                                              : open_copy(files));
    entry_ = reinterpret_cast<decltype(entry_)>(dlsym(handle_.get(), "vitrine_effect_entry"));
    if (!entry_) {
        throw Problem(Cause::WrongValue,
                      "the library is not a Vitrine plugin: it does not export the symbol "
                      "vitrine_effect_entry (in C++, add VITRINE_EFFECT)");
    }
}

const void* SharedLibrary::base() const {
    Dl_info info{};
    dladdr(reinterpret_cast<const void*>(entry_), &info);
    return info.dli_fbase;
}

}  // namespace vitrine
