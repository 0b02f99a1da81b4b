#include "remote/access/tokens.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>
#include <optional>
#include <system_error>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "remote/http/headers.hpp"
#include "store/files.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_token = 256;

/// 130 bits, in characters that are hard to mistake and need no escaping anywhere.
std::string random_token() {
    constexpr std::string_view alphabet = "23456789abcdefghijkmnpqrstuvwxyz";
    std::array<unsigned char, 26> bytes{};
    if (TEMP_FAILURE_RETRY(getrandom(bytes.data(), bytes.size(), 0)) != std::ssize(bytes)) {
        throw std::system_error(errno, std::generic_category(), "getrandom");
    }
    std::string token;
    for (const unsigned char byte : bytes)
        token += alphabet[byte % alphabet.size()];
    return token;
}

bool usable_token(std::string_view token) {
    return !token.empty() && token.size() <= longest_token && http::trimmed(token) == token &&
           std::ranges::all_of(token, [](char c) { return c >= ' ' && c <= '~'; });
}

/// The time it takes depends on the length of `offered` alone.
bool is_secret(std::string_view offered, std::string_view secret) {
    if (secret.empty()) return false;
    volatile std::size_t difference = offered.size() ^ secret.size();
    for (std::size_t i = 0; i < offered.size(); ++i) {
        difference =
            difference | static_cast<unsigned char>(offered[i] ^ secret[i % secret.size()]);
    }
    return difference == 0;
}

/// Empty where the file is missing or holds no token.
std::string read_token(const fs::path& path) {
    std::string text(2 * longest_token, '\0');
    text.resize(std::ifstream(path).read(text.data(), std::ssize(text)).gcount());
    const std::string_view token =
        http::trimmed(std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    return std::string(usable_token(token) ? token : "");
}

void write_token(const fs::path& path, const std::string& token) {
    write_file(path, token + '\n', S_IRUSR | S_IWUSR);
}

/// Empty if the file is missing, or the lock is not to be had.
Descriptor locked(const fs::path& path, int how) {
    Descriptor file = open_file(path, O_RDONLY);
    if (!file || TEMP_FAILURE_RETRY(flock(file.get(), how)) != 0) return Descriptor();
    return file;
}

/// A token's file, read again only when it has changed.
class TokenFile {
public:
    explicit TokenFile(fs::path path) : path_(std::move(path)) {}

    const fs::path& path() const { return path_; }

    const std::string& token() {
        struct stat facts {};
        stat(path_.c_str(), &facts);
        const Stamp stamp{facts.st_ino, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
        if (stamp != stamp_) {
            // File times are coarse, so a fresh file may change again under the same stamp.
            const bool fresh = std::abs(std::time(nullptr) - facts.st_ctim.tv_sec) <= 2;
            token_ = read_token(path_);
            stamp_ = fresh || token_.empty() ? std::nullopt : std::optional(stamp);
        }
        return token_;
    }

private:
    using Stamp = std::tuple<ino_t, time_t, long>;

    fs::path path_;
    std::optional<Stamp> stamp_;
    std::string token_;
};

}  // namespace

struct Tokens::State {
    explicit State(const fs::path& data_folder) : folder(data_folder / "tokens") {}

    TokenFile& file_of(http::Role role) { return role == http::Role::Owner ? owner : guest; }

    /// Keeps other processes from writing tokens meanwhile.
    Descriptor lock_folder() const {
        make_folder(folder);
        std::error_code ignored;
        fs::permissions(folder, fs::perms::owner_all, ignored);
        return locked(folder, LOCK_EX);
    }

    /// The --token of this server, or of one that runs in another process; else empty. The file
    /// counts only while it is locked, so a server that was killed leaves nothing in force.
    std::string overriding() const {
        if (!given.empty()) return given;
        return locked(given_path, LOCK_SH | LOCK_NB) ? "" : read_token(given_path);
    }

    const fs::path folder;
    const fs::path given_path = folder / "given";

    std::mutex mutex;  // Guards all below.
    TokenFile owner{folder / "owner"};
    TokenFile guest{folder / "guest"};
    std::string given;
    Descriptor given_lock;
};

Tokens::Tokens(const fs::path& data_folder)
    : state_(std::make_unique<State>(data_folder)), followers_key_(random_token()) {}

bool Tokens::is_followers_key(std::string_view token) const {
    return is_secret(token, followers_key_);
}

Tokens::~Tokens() {
    if (state_->given_lock) unlink(state_->given_path.c_str());
}

void Tokens::override_owner(const std::string& token) {
    if (!usable_token(token)) {
        throw Problem(Cause::WrongValue,
                      fmt::format("--token must be 1 to {} printable ASCII characters, with no "
                                  "space at either end",
                                  longest_token));
    }
    const std::scoped_lock lock(state_->mutex);
    state_->given = token;
    try {
        const auto writing = state_->lock_folder();
        write_token(state_->given_path, token);
        state_->given_lock = locked(state_->given_path, LOCK_EX);
    } catch (const Problem& problem) {
        spdlog::warn("--token works, but `vitrine token` will not know of it: {}", problem.what());
    }
}

std::string Tokens::get(http::Role role) {
    const std::scoped_lock lock(state_->mutex);
    if (role == http::Role::Owner) {
        if (std::string given = state_->overriding(); !given.empty()) return given;
    }
    TokenFile& file = state_->file_of(role);
    if (std::string token = file.token(); !token.empty()) return token;

    const auto writing = state_->lock_folder();
    if (access(file.path().c_str(), F_OK) != 0) write_token(file.path(), random_token());
    if (std::string token = file.token(); !token.empty()) return token;
    throw Problem(Cause::Conflict,
                  fmt::format("{} cannot be read, or holds no token; `vitrine token{} --new` "
                              "replaces it",
                              file.path().string(), role == http::Role::Guest ? " --guest" : ""));
}

std::string Tokens::replace(http::Role role) {
    const std::scoped_lock lock(state_->mutex);
    const auto writing = state_->lock_folder();
    if (role == http::Role::Owner && !state_->overriding().empty()) {
        throw Problem(Cause::Conflict,
                      "the running server was given its token by --token, VITRINE_TOKEN or its "
                      "config file; change it there and start the server again");
    }
    std::string token = random_token();
    write_token(state_->file_of(role).path(), token);
    return token;
}

http::Role Tokens::role_of(std::string_view token) {
    const std::scoped_lock lock(state_->mutex);
    if (is_secret(token, state_->given.empty() ? state_->owner.token() : state_->given)) {
        return http::Role::Owner;
    }
    return is_secret(token, state_->guest.token()) ? http::Role::Guest : http::Role::Stranger;
}

}  // namespace vitrine
