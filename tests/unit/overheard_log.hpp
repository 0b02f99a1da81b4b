#pragma once

#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>

/// Takes what is logged while it lives.
struct OverheardLog {
    OverheardLog() { spdlog::set_default_logger(std::make_shared<spdlog::logger>("", sink)); }
    ~OverheardLog() { spdlog::set_default_logger(usual); }

    using Sink = spdlog::sinks::ringbuffer_sink_mt;
    std::shared_ptr<Sink> sink = std::make_shared<Sink>(1000);
    std::shared_ptr<spdlog::logger> usual = spdlog::default_logger();
};
