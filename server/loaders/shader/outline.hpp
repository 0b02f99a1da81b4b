#pragma once

#include <string>
#include <vector>

#include "loaders/shader/tokens.hpp"

namespace vitrine {

/// The tokens that are not part of a directive. Both branches of every #if are among them.
class Code {
public:
    explicit Code(GlslTokens& tokens);

    std::size_t size() const { return tokens_.size(); }
    /// Past either end lies an empty token.
    Token& operator[](std::size_t at) { return at < size() ? *tokens_[at] : nothing_; }
    /// The first ',' or ';' outside brackets from `at` on, or the bracket that closes around it.
    std::size_t end_of_expression(std::size_t at);
    /// Leaves empty tokens, so that every position stays as it is.
    void erase(std::size_t begin, std::size_t end);

private:
    std::vector<Token*> tokens_;
    Token nothing_;
};

/// A variable, declared anywhere but among parameters or members.
struct Variable {
    std::string storage;  ///< "uniform", "varying", "const" and so on, or empty
    std::string type;
    std::string name;
    bool global = false;
    bool array = false;
    bool initialized = false;
    bool alone = false;  ///< its statement declares no other
    /// Positions in the Code: the statement's first token, the name, and the ',' or ';' after it.
    std::size_t begin = 0;
    std::size_t at = 0;
    std::size_t end = 0;
};

/// Those of the built-in types, and of `own_types`.
std::vector<Variable> find_variables(Code& code, const Names& own_types = {});

/// Numbers, vectors and matrices.
bool is_value_type(std::string_view word);
/// Those, and samplers.
bool is_builtin_type(std::string_view word);

bool defines_function(Code& code, std::string_view name);

/// Macros such as `#define V vec3`, whose every definition is one word that is `wanted`.
Names aliases_of(const GlslTokens& tokens, bool (*wanted)(std::string_view));

}  // namespace vitrine
