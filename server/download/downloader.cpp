#include "download/downloader.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace vitrine {
namespace {

constexpr int max_redirects = 5;

template <auto Free>
struct FreeWith {
    void operator()(auto* object) const { Free(object); }
};
template <class Object, auto Free>
using Owned = std::unique_ptr<Object, FreeWith<Free>>;

std::string url_origin(const std::string& url) {
    const Owned<CURLU, curl_url_cleanup> parsed(curl_url());
    const auto part = [&](CURLUPart which) {
        char* text = nullptr;
        curl_url_get(parsed.get(), which, &text, CURLU_DEFAULT_PORT);
        const Owned<char, curl_free> owned(text);
        return std::string(text ? text : "");
    };
    if (url.find('\0') != url.npos) throw std::runtime_error("it has a NUL in it");
    const CURLUcode wrong = curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0);
    if (wrong != CURLUE_OK && wrong != CURLUE_BAD_SCHEME && wrong != CURLUE_UNSUPPORTED_SCHEME)
        throw std::runtime_error(curl_url_strerror(wrong));
    const std::string scheme = part(CURLUPART_SCHEME);
    if (scheme != "http" && scheme != "https")
        throw std::runtime_error("it must begin with http:// or https://");
    if (!part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty())
        throw std::runtime_error("a user and password belong in an Authorization header");
    std::string host = part(CURLUPART_HOST);
    std::ranges::transform(host, host.begin(), [](unsigned char c) { return std::tolower(c); });
    return fmt::format("{}://{}:{}", scheme, host, part(CURLUPART_PORT));
}

class CurlSession final : public DownloadSession {
public:
    CurlSession() {
        if (!multi_ || !easy_) throw std::runtime_error("libcurl cannot start");
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_NOSIGNAL, 1L);
        // Otherwise a name server that does not answer would outlast the deadline.
        set(CURLOPT_QUICK_EXIT, 1L);
        set(CURLOPT_ACCEPT_ENCODING, "");
        set(CURLOPT_USERAGENT, "Vitrine");
        set(CURLOPT_ERRORBUFFER, reason_.data());
        set(CURLOPT_WRITEFUNCTION, &CurlSession::receive);
        set(CURLOPT_WRITEDATA, this);
        if (const char* file = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, file);
    }

    std::string get(const DownloadRequest& request, const std::stop_token& stop) override {
        using Clock = std::chrono::steady_clock;
        const auto deadline = Clock::now() + std::chrono::duration<double>(request.seconds);
        const std::string origin = url_origin(request.url);
        set_headers(request.headers);
        request_ = &request;
        set(CURLOPT_LOW_SPEED_LIMIT, request.receive ? 1L : 0L);
        set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(request.seconds));
        set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(request.seconds));
        set(CURLOPT_URL, request.url.c_str());
        // libcurl's own following would take the headers to any host.
        for (int redirects = 0; redirects <= max_redirects; ++redirects) {
            const std::chrono::duration<double, std::milli> left = deadline - Clock::now();
            set(CURLOPT_TIMEOUT_MS,
                request.receive ? 0L : std::max(1L, static_cast<long>(left.count())));
            const CURLcode result = transfer(stop);
            if (thrown_) std::rethrow_exception(std::exchange(thrown_, {}));
            if (result != CURLE_OK) throw std::runtime_error(failure(result, request));

            const long status = info<long>(CURLINFO_RESPONSE_CODE);
            if (status / 100 == 2) return std::move(body_);
            const char* next = info<const char*>(CURLINFO_REDIRECT_URL);
            if (!next) throw std::runtime_error(fmt::format("the server answered {}", status));
            require_origin(next, origin);
            set(CURLOPT_URL, std::string(next).c_str());
        }
        throw std::runtime_error(fmt::format("it redirects more than {} times", max_redirects));
    }

private:
    template <class Value>
    void set(CURLoption option, Value value) {
        if (const CURLcode result = curl_easy_setopt(easy_.get(), option, value))
            throw std::runtime_error(curl_easy_strerror(result));
    }

    template <class Value>
    Value info(CURLINFO which) const {
        Value value{};
        curl_easy_getinfo(easy_.get(), which, &value);
        return value;
    }

    void set_headers(const std::map<std::string, std::string>& headers) {
        headers_.reset();
        for (const auto& [name, value] : headers) {
            // "Name;" is how libcurl spells a header with no value.
            const std::string line =
                value.empty() ? name + ";" : fmt::format("{}: {}", name, value);
            headers_.reset(curl_slist_append(headers_.release(), line.c_str()));
        }
        set(CURLOPT_HTTPHEADER, headers_.get());
    }

    static void require_origin(const std::string& url, const std::string& origin) {
        std::string other = "another kind of address";
        try {
            other = url_origin(url);
        } catch (const std::runtime_error&) {
            // Then it is not the same origin.
        }
        if (other == origin) return;
        throw std::runtime_error(fmt::format(
            "it redirects to {}, and only redirects within {} are followed", other, origin));
    }

    /// As curl_easy_perform, which nothing can interrupt at once.
    CURLcode transfer(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { curl_multi_wakeup(multi_.get()); });
        body_.clear();
        reason_[0] = '\0';
        too_large_ = false;
        received_ = 0;
        curl_multi_add_handle(multi_.get(), easy_.get());
        int running = 0;
        while (curl_multi_perform(multi_.get(), &running) == CURLM_OK && running > 0 &&
               !stop.stop_requested()) {
            curl_multi_poll(multi_.get(), nullptr, 0, 1000, nullptr);
        }
        const CURLMsg* done = curl_multi_info_read(multi_.get(), &running);
        const CURLcode result = done ? done->data.result : CURLE_ABORTED_BY_CALLBACK;
        curl_multi_remove_handle(multi_.get(), easy_.get());
        return result;
    }

    std::string failure(CURLcode result, const DownloadRequest& request) const {
        if (too_large_)
            return fmt::format("the reply is larger than {} KiB", request.max_bytes / 1024);
        if (result == CURLE_OPERATION_TIMEDOUT)
            return fmt::format("no whole reply came within {} seconds", request.seconds);
        // The detailed text has a time in it, and so would be news at every try.
        if (result == CURLE_COULDNT_CONNECT) return "cannot connect to " + url_origin(request.url);
        return reason_[0] ? reason_.data() : curl_easy_strerror(result);
    }

    static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* session) {
        auto& self = *static_cast<CurlSession*>(session);
        if (self.request_->receive && self.info<long>(CURLINFO_RESPONSE_CODE) / 100 != 2)
            return count;
        self.received_ += count;
        self.too_large_ = self.received_ > self.request_->max_bytes;
        if (self.too_large_) return CURL_WRITEFUNC_ERROR;
        try {
            if (self.request_->receive) {
                self.request_->receive({bytes, count});
            } else {
                self.body_.append(bytes, count);
            }
        } catch (...) {
            self.thrown_ = std::current_exception();
            return CURL_WRITEFUNC_ERROR;
        }
        return count;
    }

    std::array<char, CURL_ERROR_SIZE> reason_{};
    std::string body_;
    const DownloadRequest* request_ = nullptr;
    std::size_t received_ = 0;
    std::exception_ptr thrown_;
    bool too_large_ = false;
    Owned<curl_slist, curl_slist_free_all> headers_;
    Owned<CURLM, curl_multi_cleanup> multi_{curl_multi_init()};
    Owned<CURL, curl_easy_cleanup> easy_{curl_easy_init()};
};

class CurlDownloader final : public Downloader {
public:
    CurlDownloader() { curl_global_init(CURL_GLOBAL_DEFAULT); }

    std::string origin_of(const std::string& url) const override { return url_origin(url); }
    std::unique_ptr<DownloadSession> open_session() const override {
        return std::make_unique<CurlSession>();
    }
};

}  // namespace
}  // namespace vitrine

const vitrine::Downloader* vitrine_downloader() {
    static const vitrine::CurlDownloader downloader;
    return &downloader;
}
