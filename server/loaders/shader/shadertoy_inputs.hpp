#pragma once

#include <map>
#include <string>

#include "loaders/shader/declaration.hpp"

namespace vitrine {

inline constexpr int shadertoy_channels = 4;

/// From 0 for Buffer A, for an entry of a tab's inputs or outputs. Negative if it is no buffer.
int buffer_letter(const Json& entry);
std::string buffer_name(int letter);

/// Gives the shader Shadertoy's image of the sound, if it has none yet, and returns its name.
std::string add_shadertoy_sound(ShaderDeclaration& shader);

/// Finds what each of an export's channels reads here, and says so where that is not the site's.
class ExportInputs {
public:
    /// The shader has its buffers already.
    explicit ExportInputs(ShaderDeclaration& shader) : shader_(shader) {}

    /// `inputs` is the tab's list of them, or null.
    void connect(const Json* inputs, PassSpec& pass);

private:
    void choose_source(const Json& input, const PassSpec& pass, Channel& channel);
    /// One parameter stands for each of the site's files, however many channels read it.
    std::string parameter_for(const std::string& file, std::string_view what, const PassSpec& pass,
                              const Channel& channel);
    void notice(std::string text);

    ShaderDeclaration& shader_;
    std::map<std::string, std::string> parameters_;
};

}  // namespace vitrine
