#include <random>

#include "raw_http.hpp"
#include "remote/http/multipart.hpp"

namespace vitrine::http {
namespace {

Route telling(const std::string& pattern, const std::function<std::string(const Request&)>& what) {
    return TestSite::get(pattern, [what](const Request& request) {
        return Response{200, "text/plain", what(request)};
    });
}

Request form(const std::string& type, const std::string& body) {
    Request request{.body = body};
    request.headers.set("content-type", type);
    return request;
}

TEST_CASE("a name in the path is decoded once, after the path is split") {
    TestSite site({}, {telling("/presets/{name}/recall", [](const Request& request) {
                      return request.parameters.at("name");
                  })});
    const auto [sent, name] = GENERATE(table<std::string, std::string>({{"a%20b+c", "a b+c"},
                                                                        {"..%2Fx", "../x"},
                                                                        {"100%2525", "100%25"},
                                                                        {"r&b%3f%23", "r&b?#"},
                                                                        {"caf%C3%A9", "café"},
                                                                        {"夜", "夜"}}));
    CHECK(site.client().ask("GET /presets/" + sent + "/recall").body == name);
}

TEST_CASE("a query is decoded, and a header is not") {
    TestSite site({}, {telling("/", [](const Request& request) {
                      std::string all(request.headers.get("x-note").value_or(""));
                      for (const auto& [key, value] : request.query) {
                          all.append("|").append(key).append(":").append(value);
                      }
                      return all;
                  })});
    CHECK(site.client().ask("GET /?a=1&a=2&b=x+y%2B&&c&d=e==?#f", "X-NOTE:  %41 \r\n").body ==
          "%41|a:2|b:x y+|c:|d:e==?");
}

TEST_CASE("a wrong path or method is told what there is") {
    TestSite site;
    RawClient client = site.client();
    for (const std::string path : {"/", "/hello/", "//hello", "/hello/more", "/Hello", "/%FF"}) {
        const RawReply reply = client.ask("GET " + path);
        CHECK(reply.status == 404);
        CHECK_THAT(reply.body, ContainsSubstring("openapi.json"));
    }
    const RawReply reply = client.ask("DELETE /hello");
    CHECK(reply.status == 405);
    CHECK(reply.has("Allow: GET, HEAD"));
}

TEST_CASE("a malformed request gets a problem reply and reaches no handler") {
    TestSite site;
    const std::string request = GENERATE(
        "NONSENSE\r\n\r\n", "BREW /hello HTTP/1.1\r\n\r\n", "GET /hello HTTP/9\r\n\r\n",
        "GET /hello there HTTP/1.1\r\n\r\n", "GET hello HTTP/1.1\r\n\r\n",
        "GET /hello?\r HTTP/1.1\r\n\r\n", "GET /hello?a=100% HTTP/1.1\r\n\r\n",
        "GET /hello%00 HTTP/1.1\r\n\r\n", "GET /hello HTTP/1.1\r\nNo colon\r\n\r\n",
        "GET /hello HTTP/1.1\r\nName : x\r\n\r\n",
        "GET /hello HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
        "GET /hello HTTP/1.1\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\nx",
        "GET /hello HTTP/1.1\r\nContent-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        "GET /hello HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        "\x16\x03\x01 is how TLS begins");
    CAPTURE(request);
    RawClient client = site.client();
    client.send(request);
    const RawReply reply = client.reply();
    CHECK(reply.has("Content-Type: application/problem+json"));
    CHECK_THAT(reply.body, ContainsSubstring(R"("status":400)"));
    CHECK(client.rest().empty());
    CHECK(site.greetings == 0);
}

TEST_CASE("a body that is cut short reaches no handler") {
    TestSite site;
    RawClient client = site.client();
    client.send(GENERATE("GET /hello HTTP/1.1\r\nContent-Length: 5\r\n\r\nxx",
                         "GET /hello HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nxx\r\n"));
    shutdown(client.socket().get(), SHUT_WR);
    CHECK(client.reply().status == 400);
    CHECK(site.greetings == 0);
}

TEST_CASE("requests are answered in order however their bytes are split") {
    const std::string requests =
        "POST /echo HTTP/1.1\r\nContent-Length: 3\r\n\r\none\r\n"
        "GET /hello HTTP/1.1\nHost: localhost\n\n"
        "POST /echo HTTP/1.0\r\ncontent-length: 5\r\n\r\nthree";
    TestSite site;
    std::mt19937 random(1);
    for (const std::size_t longest : {1, 7, 40, 1000}) {
        RawClient client = site.client();
        for (std::size_t at = 0, size = 0; at < requests.size(); at += size) {
            size = 1 + random() % longest;
            client.send(requests.substr(at, size));
            std::this_thread::yield();
        }
        for (const char* body : {"one", "hello", "three"})
            CHECK(client.reply().body == body);
        CHECK(client.rest().empty());
    }
}

TEST_CASE("HEAD has the headers of GET, no body, and starts no stream") {
    TestSite site;
    RawClient client = site.client();
    client.send("HEAD /hello HTTP/1.1\r\n\r\nHEAD /quiet HTTP/1.1\r\n\r\n");
    CHECK(client.head().has("Content-Length: 5"));
    CHECK(client.head().has("Content-Type: text/event-stream"));
    CHECK(client.rest().empty());
}

TEST_CASE("what a handler throws becomes a problem reply on a connection that goes on") {
    TestSite site({}, {telling("/{fault}/now", [](const Request& request) -> std::string {
                      if (request.path[0] == "bug") throw std::logic_error("oops");
                      throw Problem(Cause::TooFast, "a \"name\" \xff");
                  })});
    RawClient client = site.client();
    const RawReply reply = client.ask("GET /problem/now");
    CHECK(reply.status == 429);
    CHECK(reply.has("Retry-After: 1"));
    CHECK_THAT(reply.body, ContainsSubstring(R"("detail":"a \"name\" �")"));
    CHECK_THAT(reply.body, ContainsSubstring(R"("title":"Too Many Requests")"));
    CHECK(client.ask("GET /bug/now").status == 500);
    CHECK(client.ask("GET /hello").status == 200);
}

TEST_CASE("a user's text in a reply's header stays on its line") {
    TestSite site({}, {TestSite::get("/name/{name}", [](const Request& request) {
                      Response response{.status = 204};
                      response.headers.set("X-Name", request.parameters.at("name"));
                      return response;
                  })});
    const RawReply reply = site.client().ask("GET /name/a%0D%0ASet-Cookie:%20b");
    CHECK(reply.has("X-Name: a  Set-Cookie: b"));
    CHECK(reply.has("Cache-Control: no-store"));
    CHECK_THAT(reply.head, !ContainsSubstring("Content-Length"));
}

TEST_CASE("a form is split into its parts as different clients write it") {
    const std::string type = GENERATE("multipart/form-data; boundary=B7",
                                      "Multipart/Form-Data;charset=utf-8; Boundary=\"B7\"");
    const std::string before = GENERATE("", "a preamble\r\n");
    const std::string after = GENERATE("", "\r\n");
    const std::string file("\r\n\0--B7\r\n\r\n", 11);
    const Request request =
        form(type, before + "--B7\r\nContent-Disposition: form-data; filename=\"é; name=x.png\"; " +
                       "name=\"px\"\r\nContent-Type: image/png\r\n\r\n" + file +
                       "\r\n--B7\r\ncontent-disposition: form-data; name=note\r\n\r\n\r\n--B7--" +
                       after);

    REQUIRE(has_parts(request));
    const std::vector<Part> parts = parts_of(request);
    REQUIRE(parts.size() == 2);
    CHECK(parts[0].field == "px");
    CHECK(parts[0].file_name == "é; name=x.png");
    CHECK(parts[0].content == file);
    CHECK(parts[1].field == "note");
    CHECK(parts[1].file_name.empty());
    CHECK(parts[1].content.empty());
}

TEST_CASE("a form that is cut short, too long or without a boundary is refused") {
    const std::string type = "multipart/form-data; boundary=B";
    const std::string part = "--B\r\nContent-Disposition: form-data; name=a\r\n\r\nx\r\n";
    const std::string whole = part + "--B--";
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CHECK_THROWS_AS(parts_of(form(type, whole.substr(0, size))), Problem);
    }

    std::string full = "--B--";
    for (std::size_t i = 0; i < max_body_parts; ++i)
        full.insert(0, part);
    CHECK(parts_of(form(type, full)).size() == max_body_parts);
    CHECK_THROWS_WITH(parts_of(form(type, part + full)), ContainsSubstring("at most 32 parts"));
    CHECK_THROWS_WITH(parts_of(form("multipart/form-data", whole)), ContainsSubstring("boundary"));
    CHECK_FALSE(has_parts(form("image/png", whole)));
}

}  // namespace
}  // namespace vitrine::http
