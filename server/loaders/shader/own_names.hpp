#pragma once

#include <string>
#include <string_view>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/outline.hpp"

namespace vitrine {

/// Goes before a name of the author's that GLSL 3.30 would take for something else.
inline constexpr std::string_view escape_prefix = "vitrine_word_";

/// The names that a shader gives to things. Both stages go in, as they must agree on a spelling.
class OwnNames {
public:
    explicit OwnNames(const ShaderDeclaration& shader);

    void add(GlslTokens& stage);

    bool declares(std::string_view name) const { return declared_.contains(name); }
    bool calls(std::string_view name) const { return called_.contains(name); }
    bool is_macro(std::string_view name) const { return macros_.contains(name); }
    /// How a word is written in GLSL 3.30 where it names a function, and where it names anything
    /// else.
    std::string as_function(const std::string& word) const;
    std::string as_variable(const std::string& word) const;

private:
    Names inputs_;  ///< which the host declares
    Names declared_;
    Names variables_;
    Names called_;
    Names macros_;
};

}  // namespace vitrine
