#pragma once

// All that the program sees of vitrine-download.so. Its functions throw std::runtime_error, with a
// reason that holds neither a header nor the address's path.

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>

namespace vitrine {

struct DownloadRequest {
    std::string url;
    std::map<std::string, std::string> headers;
    double seconds = 0;         ///< for all of it, redirects included
    std::size_t max_bytes = 0;  ///< after unpacking
    /// If set, it is given the body a piece at a time, and `get` gives none. Then `seconds` is how
    /// long the reply may stall.
    std::function<void(std::string_view)> receive;
};

/// For one thread. It keeps its connection from one request to the next.
class DownloadSession {
public:
    virtual ~DownloadSession() = default;

    /// The body of a successful reply. Redirects are followed within the origin only.
    virtual std::string get(const DownloadRequest& request, const std::stop_token& stop) = 0;
};

/// Any thread may call it.
class Downloader {
public:
    /// As "https://example.org:443". Throws for anything but an HTTP or HTTPS address, and for one
    /// with a user or password in it.
    virtual std::string origin_of(const std::string& url) const = 0;
    virtual std::unique_ptr<DownloadSession> open_session() const = 0;

protected:
    ~Downloader() = default;
};

}  // namespace vitrine

/// The module's one symbol. The downloader lasts as long as the process.
extern "C" __attribute__((visibility("default"))) const vitrine::Downloader* vitrine_downloader();
