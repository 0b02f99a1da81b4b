#pragma once

#include <map>
#include <memory>
#include <string>

namespace mu {
class Parser;
}

namespace vitrine {

/// The WIDTH or HEIGHT of an ISF pass, such as "floor($WIDTH / $blur)".
class SizeExpression {
public:
    /// By name, without the `$`. They are read at each evaluation, so they must stay where they
    /// are.
    using Variables = std::map<std::string, double>;

    /// Throws a Problem that begins with `what`.
    SizeExpression(const std::string& text, Variables& variables, const std::string& what);
    SizeExpression(SizeExpression&&) noexcept;
    SizeExpression& operator=(SizeExpression&&) noexcept;
    ~SizeExpression();

    /// Rounded down, and at least 1.
    double pixels() const;

private:
    std::unique_ptr<mu::Parser> parser_;
};

}  // namespace vitrine
