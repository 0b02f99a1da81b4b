#pragma once

#include <vitrine/savings.h>
#include <vitrine/text.h>

#include <map>
#include <optional>

#include "loaders/module.hpp"
#include "loaders/native/signal_access.hpp"

namespace vitrine {

/// The services that one plugin's instances are given.
class PluginHost {
public:
    /// `sources` is GLSL by path, which takes the place of embedded files of the same names.
    PluginHost(const EffectInfo& info, std::map<std::string, std::string> sources);
    PluginHost(const PluginHost&) = delete;
    PluginHost& operator=(const PluginHost&) = delete;

    const vitrine_host* abi() const { return &abi_; }

    /// Call before each call into the plugin, with the signals and pointers that it may read.
    void begin_call(const FrameSignals* signals = nullptr,
                    std::span<const vitrine_pointer> pointers = {}, Offers offers = {});
    /// What the plugin has said since then.
    const Savings& savings() const { return savings_; }
    /// For a call that returned a failure: a Problem if a file of the plugin's was at fault, else
    /// an EffectFault.
    [[noreturn]] void throw_failure() const;

private:
    static PluginHost& of(const vitrine_host* abi);
    std::uint32_t compile(const vitrine_program_source& source) const;
    static const vitrine_text_extension& text_extension();
    static const vitrine_signals_extension& signals_extension();
    static const vitrine_pointers_extension& pointers_extension();
    static const vitrine_savings_extension& savings_extension();
    /// Runs a service. Its Problem is kept for `throw_failure`, and gives 0.
    template <class Service>
    auto serve(const Service& service) noexcept -> decltype(service());
    void report(const std::string& param, const std::string& message);

    vitrine_host abi_;
    std::string id_;
    std::string uniforms_;
    std::map<std::string, std::string> sources_;
    std::map<std::string, std::string> reported_;
    SignalAccess signals_;
    std::span<const vitrine_pointer> pointers_;
    Offers offers_;
    Savings savings_;
    std::optional<std::string> bad_file_;
    std::optional<std::string> failure_;
};

}  // namespace vitrine
