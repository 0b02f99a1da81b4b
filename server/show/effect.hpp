#pragma once

#include <map>
#include <string>
#include <vector>

#include "show/param.hpp"

namespace vitrine {

enum class EffectKind { Generator, Filter, Transition };

/// What an effect declares, whatever kind of file it came from.
struct EffectInfo {
    std::string id;
    std::string name;
    std::string description;
    EffectKind kind = EffectKind::Generator;
    std::vector<std::string> categories;
    std::vector<ParamSpec> params;
    std::string author;
    std::string license;
    std::vector<std::string> notices;  ///< how it differs here from what its author saw
    bool native = false;               ///< machine code, which only a compiler can have checked
    bool stateful = false;             ///< the picture depends on earlier frames
    bool uses_pointer = false;         ///< reads the frame's pointer
    bool covers = false;               ///< writes every pixel and needs no depth
    bool validates = false;            ///< has its own check for texts
    bool all_pointers = false;         ///< takes several presses at once

    const ParamSpec* param(std::string_view param_id) const;
    const ParamSpec* with_role(ParamRole role) const;
    bool takes_pointer() const;
};

/// The parameters through which the host drives a transition.
inline constexpr std::string_view transition_start = "startImage";
inline constexpr std::string_view transition_end = "endImage";
inline constexpr std::string_view transition_progress = "progress";

inline constexpr std::size_t max_params = 256;

/// Fills in missing labels, normalises defaults, and makes an effect with an image that defaults
/// to "@below" a filter. Throws a Problem that names the first thing wrong with the declaration.
void complete(EffectInfo& info);

/// One version of an effect, read from disk in one go. Effects are loaded from this and not from
/// their paths, so the last good version outlives a broken save and a restarted renderer.
struct EffectFiles {
    std::string path;
    std::string bytes;
    std::map<std::string, std::string> companions;  ///< contents by path
    std::vector<std::string> watched;  ///< other files and folders that can change the effect
    std::string id;                    ///< of a shader that cannot have its file's name as its id

    bool operator==(const EffectFiles&) const = default;
};

/// Whether the file's extension is that of a plugin or a shader, in any letter case.
bool is_native_path(std::string_view path);
bool is_shader_path(std::string_view path);
/// Of the shaders' extensions, that of a Shadertoy export. Other files have it too.
bool is_export_path(std::string_view path);

}  // namespace vitrine
