#pragma once

#include <functional>
#include <string>

namespace vitrine::http {

/// Checks a chunked body, and passes it on with no extensions and no trailer. cpp-httplib 0.11.4
/// refuses a trailer, and takes a damaged chunk for the last.
class ChunkScreen {
public:
    /// Gives at least one byte and at most `size`, or throws.
    using Source = std::function<std::size_t(char* into, std::size_t size)>;

    explicit ChunkScreen(Source source) : source_(std::move(source)) {}

    /// Zero once the body has ended, and nothing past its end is taken from the source. Throws a
    /// Problem for what is malformed.
    std::size_t read(char* into, std::size_t size);

private:
    void begin_chunk();
    void skip_trailer();
    std::string read_line();

    Source source_;
    /// What goes out before any more data.
    std::string framing_;
    std::size_t data_left_ = 0;
    bool begun_ = false;
    bool ended_ = false;
};

}  // namespace vitrine::http
