#include "remote/http/problem_reply.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace vitrine::http {
namespace {

const char* title_of(int status) {
    switch (status) {
        case 400: return "Bad Request";
        case 401: return "Unauthorized";
        case 403: return "Forbidden";
        case 404: return "Not Found";
        case 405: return "Method Not Allowed";
        case 408: return "Request Timeout";
        case 409: return "Conflict";
        case 412: return "Precondition Failed";
        case 413: return "Content Too Large";
        case 414: return "URI Too Long";
        case 415: return "Unsupported Media Type";
        case 422: return "Unprocessable Content";
        case 429: return "Too Many Requests";
        case 431: return "Request Header Fields Too Large";
        case 503: return "Service Unavailable";
        case 507: return "Insufficient Storage";
        default: return "Internal Server Error";
    }
}

Response bug_reply(std::string_view what) {
    spdlog::error("A request failed unexpectedly: {}", quote(what));
    return problem_reply({Cause::Internal, fmt::format("the server failed: {}", what)});
}

}  // namespace

Response problem_reply(const Problem& problem) {
    const int status = static_cast<int>(problem.cause());
    const Json body{{"type", "about:blank"},
                    {"title", title_of(status)},
                    {"status", status},
                    {"detail", problem.what()}};
    Response response{status, "application/problem+json", print_json(body) + '\n'};
    if (problem.cause() == Cause::TooFast || problem.cause() == Cause::Busy) {
        response.headers.set("Retry-After", "1");
    }
    if (problem.cause() == Cause::Unauthorized) {
        response.headers.set("WWW-Authenticate", "Bearer realm=\"vitrine\"");
    }
    return response;
}

Response current_problem_reply() {
    try {
        throw;
    } catch (const Problem& problem) {
        return problem_reply(problem);
    } catch (const std::exception& error) {
        return bug_reply(error.what());
    } catch (...) {
        return bug_reply("an exception of unknown type");
    }
}

std::string parting_words(const Problem& problem) {
    Response response = problem_reply(problem);
    response.headers.set("Date", date_now());
    std::string text = fmt::format(
        "HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
        response.status, title_of(response.status), response.content_type, response.body.size());
    for (const auto& [name, value] : response.headers)
        text += fmt::format("{}: {}\r\n", name, value);
    return text + "\r\n" + response.body;
}

}  // namespace vitrine::http
