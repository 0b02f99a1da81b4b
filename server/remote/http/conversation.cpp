// The one file that knows cpp-httplib, from 0.11.4 on. The library undoes chunks and gzip, and
// writes the reply; the sockets, threads and limits round it are ours.

#include "remote/http/conversation.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include "remote/http/chunks.hpp"
#include "remote/http/head.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {
namespace {

/// One request as the library sees it: the screened head, then the connection. Small writes are
/// gathered, so that a reply's head and body leave in one call.
class Wire final : public httplib::Stream {
public:
    Wire(Connection& connection, const Head& head) : connection_(connection), head_(head.screened) {
        if (!head.length) chunks_.emplace(std::bind_front(&Connection::read_body, &connection));
    }

    ssize_t read(char* into, std::size_t size) override {
        if (replied_) return -1;  // Later versions would read on through a refused body.
        if (head_.empty()) {
            return static_cast<ssize_t>(chunks_ ? chunks_->read(into, size)
                                                : connection_.read_body(into, size));
        }
        const std::size_t count = head_.copy(into, size);
        head_.remove_prefix(count);
        return static_cast<ssize_t>(count);
    }

    ssize_t write(const char* data, std::size_t size) override {
        constexpr std::size_t worth_copying = 4096;
        replied_ = true;
        if (size <= worth_copying) {
            unsent_.append(data, size);
        } else if (!flush({data, size})) {
            return -1;
        }
        return static_cast<ssize_t>(size);
    }

    bool flush(std::string_view more = {}) {
        return connection_.write({std::exchange(unsent_, {}), more});
    }

    bool is_readable() const override { return true; }
    void get_remote_ip_and_port(std::string&, int&) const override {}
    void get_local_ip_and_port(std::string&, int&) const override {}
    socket_t socket() const override { return INVALID_SOCKET; }

    // NOLINTBEGIN(modernize-use-override): each is virtual in some versions only.
    bool is_writable() const { return true; }
    bool wait_readable() const { return true; }
    bool wait_writable() const { return true; }
    time_t duration() const { return 0; }
    // NOLINTEND(modernize-use-override)

private:
    Connection& connection_;
    std::string_view head_;
    std::optional<ChunkScreen> chunks_;
    std::string unsent_;
    bool replied_ = false;
};

class UploadSeat {
public:
    explicit UploadSeat(Site& site) : site_(site) {
        if (site.upload_seats.try_acquire()) return;
        throw Problem(Cause::Busy,
                      fmt::format("{} large uploads are under way; try again when one has ended",
                                  site.limits.uploads));
    }
    UploadSeat(const UploadSeat&) = delete;
    UploadSeat& operator=(const UploadSeat&) = delete;
    ~UploadSeat() { site_.upload_seats.release(); }

private:
    Site& site_;
};

Problem body_too_large(std::uint64_t limit) {
    return {Cause::TooLarge, fmt::format("the body may have at most {} bytes here", limit)};
}

/// One request and its reply. The library calls `admit`, then perhaps `read_body`, then `reply`.
class Exchange {
public:
    Exchange(Connection& connection, Site& site, Head& head)
        : connection_(connection), site_(site), head_(head) {}

    void admit(httplib::Request& seen) {
        request_ = {.method = head_.method,
                    .headers = std::move(head_.headers),
                    .peer = connection_.peer(),
                    .read_body = [](const auto&) {},
                    .stopping = site_.stopping};
        respond_to_failure([&] {
            read_target(head_.target, request_);
            route_ = find_route(site_.routes, request_);
            site_.gate(request_, route_);
            if (!route_) response_ = no_route(site_.routes, request_);
            if (route_ && head_.has_body() && head_.method != "HEAD") {
                prepare_body();
                seen.method = "POST";  // So one route of the library's reads every body.
                wants_body_ = true;
            }
            all_read_ = !head_.has_body();
        });
    }

    bool wants_body() const { return wants_body_; }

    void read_body(const httplib::ContentReader& reader) {
        const auto read = [&](const std::function<void(std::string_view)>& take) {
            std::uint64_t received = 0;
            all_read_ = reader([&](const char* data, std::size_t size) {
                received += size;
                if (received > route_->body_limit) throw body_too_large(route_->body_limit);
                take({data, size});
                return true;
            });
            if (all_read_) return;
            throw Problem(Cause::Malformed, "the body's chunks or gzip data are damaged");
        };
        respond_to_failure([&] {
            if (route_->streams_body) {
                request_.read_body = read;
                request_.body_length = head_.zipped ? 0 : head_.length.value_or(0);
                response_ = handle();
            } else {
                request_.body.reserve(head_.length.value_or(0));
                read([this](std::string_view piece) { request_.body += piece; });
            }
        });
    }

    /// Replaces all that the library has prepared, just before it is written.
    void reply(httplib::Response& written) {
        if (!response_) respond_to_failure([&] { response_ = handle(); });
        Response& response = *response_;
        std::string().swap(request_.body);
        upload_seat_.reset();

        keep_alive_ = head_.keep_alive && all_read_ && !response.stream;
        Headers& headers = response.headers;
        if (!response.content_type.empty()) headers.set("Content-Type", response.content_type);
        if (!headers.get("Cache-Control")) headers.set("Cache-Control", "no-store");
        headers.set("Date", date_now());
        headers.set("X-Content-Type-Options", "nosniff");
        if (!keep_alive_) headers.set("Connection", "close");
        if (response.stream) headers.set("X-Accel-Buffering", "no");  // Or nginx holds it back.

        written.body.clear();
        if (!response.stream && response.status != 204 && response.status != 304) {
            headers.set("Content-Length", std::to_string(response.body.size()));
            written.body = std::move(response.body);
        }
        written.status = response.status;
        written.headers.clear();
        for (const auto& [name, value] : headers)
            written.headers.emplace(name, value);
    }

    /// Runs the stream, if there is one. True if another request may follow.
    bool finish() {
        if (response_ && response_->stream && request_.method != "HEAD") {
            connection_.prepare_stream();
            response_->stream(connection_);
        }
        return keep_alive_;
    }

private:
    void respond_to_failure(const auto& step) {
        try {
            step();
        } catch (...) {
            response_ = current_problem_reply();
        }
    }

    Response handle() const {
        if (!route_) throw std::logic_error("cpp-httplib refused a screened request");
        return route_->handler(request_);
    }

    void prepare_body() {
        const std::uint64_t limit = route_->body_limit;
        if (head_.length.value_or(0) > limit) throw body_too_large(limit);
        const std::uint64_t most = head_.zipped ? limit : head_.length.value_or(limit);
        const bool large = most > max_body_bytes;
        const auto stretches = static_cast<int>((most + max_upload_bytes - 1) / max_upload_bytes);
        if (large) upload_seat_.emplace(site_);
        // Or chunks' extensions, or gzip data that yields nothing, could go on for ever.
        connection_.allow_body(
            2 * limit + max_head_bytes,
            large ? stretches * site_.limits.transfer_time : site_.limits.body_time);
        if (head_.expects_continue) connection_.write("HTTP/1.1 100 Continue\r\n\r\n");
    }

    Connection& connection_;
    Site& site_;
    Head& head_;
    Request request_;
    const Route* route_ = nullptr;
    std::optional<UploadSeat> upload_seat_;
    std::optional<Response> response_;
    bool wants_body_ = false;
    bool all_read_ = false;
    bool keep_alive_ = false;
};

/// The library's server for one connection. It never listens.
class Protocol final : httplib::Server {
public:
    Protocol() {
        set_payload_max_length(std::numeric_limits<std::size_t>::max());
        set_pre_routing_handler([this](const httplib::Request&, httplib::Response&) {
            return exchange_->wants_body() ? HandlerResponse::Unhandled : HandlerResponse::Handled;
        });
        Post("/", [this](const httplib::Request&, httplib::Response&,
                         const httplib::ContentReader& reader) { exchange_->read_body(reader); });
        set_post_routing_handler([this](const httplib::Request&, httplib::Response& written) {
            exchange_->reply(written);
        });
    }

    /// A template, since the library's function gained the two ends' addresses in later versions.
    template <typename AnyWire>
    void run(AnyWire& wire, Exchange& exchange) {
        exchange_ = &exchange;
        bool closed = false;
        const auto admit = [&](httplib::Request& seen) { exchange.admit(seen); };
        if constexpr (requires { process_request(wire, true, closed, admit); }) {
            process_request(wire, true, closed, admit);
        } else {
            process_request(wire, "", 0, "", 0, true, closed, admit);
        }
        exchange_ = nullptr;
    }

private:
    Exchange* exchange_ = nullptr;
};

std::optional<Head> next_head(Connection& connection) {
    try {
        const std::string_view text = connection.read_head();
        if (!text.empty()) return screen_head(text);
    } catch (const Problem& problem) {
        connection.write(parting_words(problem));
    }
    return std::nullopt;
}

}  // namespace

void converse(Connection& connection, Site& site) {
    try {
        Protocol protocol;
        while (std::optional<Head> head = next_head(connection)) {
            Exchange exchange(connection, site, *head);
            Wire wire(connection, *head);
            protocol.run(wire, exchange);
            if (!wire.flush() || !exchange.finish() || site.stopping.stop_requested()) break;
        }
    } catch (...) {
        // A stream threw. It is too late for a reply, but a bug still reaches the log.
        current_problem_reply();
    }
    connection.linger();
}

}  // namespace vitrine::http
