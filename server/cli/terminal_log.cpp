#include "cli/terminal_log.hpp"

#include <fmt/chrono.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

namespace vitrine {
namespace {

class TerminalSink : public spdlog::sinks::base_sink<std::mutex> {
public:
    BackgroundWriter* writer = nullptr;

private:
    void sink_it_(const spdlog::details::log_msg& line) override {
        const std::string text = printable(fmt::format(
            "{}{}{}", line.logger_name, line.logger_name.size() == 0 ? "" : ": ", line.payload));
        const std::string whole = fmt::format(
            "{:%F %T} {}: {}\n", fmt::localtime(std::chrono::system_clock::to_time_t(line.time)),
            spdlog::level::to_string_view(line.level), text);
        if (writer) return writer->write_line(whole);
        std::fputs(whole.c_str(), stderr);
    }
    void flush_() override {}
};

TerminalSink& terminal_sink() {
    return dynamic_cast<TerminalSink&>(*spdlog::default_logger()->sinks().front());
}

}  // namespace

std::string printable(std::string_view text) {
    std::string plain;
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (c == '\n') {
            plain += "\n    ";
        } else if ((code < ' ' && c != '\t') || code == 0x7f) {
            plain += fmt::format("\\x{:02x}", code);
        } else {
            plain += c;
        }
    }
    return plain;
}

void log_to_terminal(const std::string& level) {
    const auto sink = std::make_shared<TerminalSink>();
    sink->set_level(spdlog::level::from_str(level));
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("", sink));
    // The panel's log is given all from `info` up, however quiet the terminal is.
    spdlog::set_level(std::min(sink->level(), spdlog::level::info));
}

BackgroundLog::BackgroundLog() : writer_(STDERR_FILENO) {
    terminal_sink().writer = &writer_;
}

BackgroundLog::~BackgroundLog() {
    terminal_sink().writer = nullptr;
}

}  // namespace vitrine
