#include "loaders/native/host.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <filesystem>

#include "image/decode.hpp"
#include "loaders/gl_table.hpp"
#include "loaders/glsl.hpp"
#include "loaders/native/text.hpp"
#include "loaders/texture.hpp"

namespace vitrine {
namespace {

std::string_view glsl_type(ParamType type) {
    switch (type) {
        case ParamType::Int:
        case ParamType::Choice: return "int";
        case ParamType::Bool:
        case ParamType::Trigger: return "bool";
        case ParamType::Color:
        case ParamType::Rotation: return "vec4";
        case ParamType::Point: return "vec2";
        case ParamType::Image: return "sampler2D";
        case ParamType::Environment: return "samplerCube";
        default: return "float";
    }
}

std::string uniforms_of(const EffectInfo& info) {
    std::string text;
    for (const ParamSpec& spec : info.params) {
        if (spec.type == ParamType::Text) continue;
        text += fmt::format("uniform {} p_{};\n", glsl_type(spec.type), spec.id);
        for (std::size_t i = 0; i < spec.options.size(); ++i) {
            std::string word = spec.options[i].value;
            std::ranges::replace_if(
                word, [](unsigned char c) { return !std::isalnum(c); }, '_');
            text +=
                fmt::format("#ifndef p_{0}_is_{1}\n#define p_{0}_is_{1} (p_{0} == {2})\n#endif\n",
                            spec.id, word, i);
        }
    }
    return text;
}

void log_as(const std::string& source, std::uint32_t level, const char* message) {
    const auto rank = spdlog::level::debug + std::min<std::uint32_t>(level, VITRINE_LOG_ERROR);
    spdlog::default_logger()->clone(source)->log(static_cast<spdlog::level::level_enum>(rank), "{}",
                                                 message ? message : "");
}

/// Fills as much of the plugin's struct as its `size` says there is.
template <class Struct>
void copy_to_plugin(Struct& theirs, const Struct& ours) {
    const std::uint32_t size = theirs.size;
    std::memcpy(&theirs, &ours, std::min<std::size_t>(size, sizeof ours));
    theirs.size = size;
}

template <class Struct>
std::int32_t copy_if_found(Struct& theirs, const std::optional<Struct>& ours) {
    if (ours) copy_to_plugin(theirs, *ours);
    return ours ? 1 : 0;
}

}  // namespace

PluginHost::PluginHost(const EffectInfo& info, std::map<std::string, std::string> sources)
    : abi_{sizeof abi_, this},
      id_(info.id),
      uniforms_(uniforms_of(info)),
      sources_(std::move(sources)) {
    using Host = const vitrine_host*;
    abi_.get_proc_address = [](Host, const char* name) { return gl_function(name); };
    abi_.compile_program = [](Host host, const vitrine_program_source* source) {
        return of(host).serve([&] { return of(host).compile(*source); });
    };
    abi_.load_texture = [](Host host, const vitrine_file* file) {
        return of(host).serve([&] {
            try {
                return make_texture(decode_picture({file->bytes, file->size}, max_texture_side()))
                    .release();
            } catch (const Problem& problem) {
                throw Problem(problem.cause(), fmt::format("{}: {}", file->name, problem.what()));
            }
        });
    };
    abi_.log = [](Host host, std::uint32_t level, const char* message) {
        log_as(of(host).id_, level, message);
    };
    abi_.report_value = [](Host host, const char* param, const char* message) {
        if (param && message) of(host).report(param, message);
    };
    abi_.fail = [](Host host, const char* message) { of(host).failure_ = message ? message : ""; };
    abi_.get_extension = [](Host, const char* id) -> const void* {
        const std::string_view wanted = id ? id : "";
        if (wanted == VITRINE_TEXT_EXTENSION) return &text_extension();
        if (wanted == VITRINE_SIGNALS_EXTENSION) return &signals_extension();
        if (wanted == VITRINE_POINTERS_EXTENSION) return &pointers_extension();
        if (wanted == VITRINE_SAVINGS_EXTENSION) return &savings_extension();
        return nullptr;
    };
}

PluginHost& PluginHost::of(const vitrine_host* abi) {
    return *static_cast<PluginHost*>(abi->context);
}

void PluginHost::begin_call(const FrameSignals* signals, std::span<const vitrine_pointer> pointers,
                            Offers offers) {
    signals_.use(signals);
    pointers_ = pointers;
    offers_ = offers;
    savings_ = {};
    bad_file_.reset();
    failure_.reset();
}

void PluginHost::throw_failure() const {
    if (bad_file_) throw Problem(Cause::WrongValue, *bad_file_);
    throw EffectFault(failure_.value_or("it returned a failure and gave no reason"));
}

template <class Service>
auto PluginHost::serve(const Service& service) noexcept -> decltype(service()) {
    try {
        return service();
    } catch (const std::exception& error) {
        bad_file_ = error.what();
        log_as(id_, VITRINE_LOG_DEBUG, error.what());
        return {};
    }
}

const vitrine_text_extension& PluginHost::text_extension() {
    using Host = const vitrine_host*;
    static constexpr vitrine_text_extension extension{
        .size = sizeof extension,
        .lay_out =
            [](Host host, const vitrine_text_spec* spec, vitrine_text_metrics* metrics) {
                of(host).savings_.sharp = true;
                return of(host).serve([&] {
                    auto layout = typesetter().lay_out(*spec);
                    copy_to_plugin(*metrics, layout->metrics());
                    return layout.release();
                });
            },
        .paint =
            [](Host host, const vitrine_text_layout* layout, const vitrine_text_area* area) {
                return of(host).serve([&] {
                    layout->paint(*area);
                    return 1;
                });
            },
        .release = [](Host, vitrine_text_layout* layout) { delete layout; },
        .fonts_version = [](Host) { return font_changes(); }};
    return extension;
}

const vitrine_signals_extension& PluginHost::signals_extension() {
    using Host = const vitrine_host*;
    static constexpr vitrine_signals_extension extension{
        .size = sizeof extension,
        .now = [](Host host) { return of(host).signals_.now(); },
        .read =
            [](Host host, const char* name, vitrine_signal* signal) {
                return of(host).serve([&] {
                    return copy_if_found(*signal, of(host).signals_.read(name ? name : ""));
                });
            },
        .history =
            [](Host host, const char* name, double seconds, const vitrine_sample** samples) {
                return of(host).serve([&] {
                    const auto& found = of(host).signals_.history(name ? name : "", seconds);
                    *samples = found.data();
                    return found.size();
                });
            },
        .sound =
            [](Host host, vitrine_sound* sound) {
                return of(host).serve(
                    [&] { return copy_if_found(*sound, of(host).signals_.sound()); });
            },
        .keep_drawing = [](Host host) { of(host).signals_.keep_drawing(); }};
    return extension;
}

const vitrine_pointers_extension& PluginHost::pointers_extension() {
    static constexpr vitrine_pointers_extension extension{
        .size = sizeof extension,
        .read = [](const vitrine_host* host, const vitrine_pointer** pointers) {
            *pointers = of(host).pointers_.data();
            return of(host).pointers_.size();
        }};
    return extension;
}

const vitrine_savings_extension& PluginHost::savings_extension() {
    using Host = const vitrine_host*;
    static constexpr vitrine_savings_extension extension{
        .size = sizeof extension,
        .keep_picture = [](Host host) -> std::int32_t {
            of(host).savings_.repeated = true;
            return of(host).offers_.last_picture;
        },
        .stay_sharp = [](Host host) { of(host).savings_.sharp = true; },
        .postpone_picture = [](Host host) -> std::int32_t {
            return of(host).savings_.postponed = of(host).offers_.postponing;
        }};
    return extension;
}

std::uint32_t PluginHost::compile(const vitrine_program_source& source) const {
    GlslProgram program;
    for (const auto& [path, text] : sources_) {
        program.files.push_back({std::filesystem::path(path).filename(), path, text});
    }
    for (std::size_t i = 0; i < source.file_count; ++i) {
        const vitrine_file& file = source.files[i];
        program.files.push_back({file.name, file.name, {file.bytes, file.size}});
    }
    program.vertex = source.vertex ? source.vertex : "";
    program.fragment = source.fragment ? source.fragment : "";
    program.preamble = fmt::format("{}\n{}", source.defines ? source.defines : "", uniforms_);
    return compile_program(program).release();
}

void PluginHost::report(const std::string& param, const std::string& message) {
    if (std::exchange(reported_[param], message) == message) return;
    log_as(id_ + '/' + param, VITRINE_LOG_WARNING, message.c_str());
}

}  // namespace vitrine
