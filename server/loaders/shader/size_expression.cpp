#include "loaders/shader/size_expression.hpp"

#include <muParser.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/problem.hpp"

namespace vitrine {

SizeExpression::SizeExpression(const std::string& text, Variables& variables,
                               const std::string& what)
    : parser_(std::make_unique<mu::Parser>()) {
    try {
        parser_->DefineNameChars(
            "$_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        parser_->DefineFun(
            "floor", +[](double x) { return std::floor(x); });
        parser_->DefineFun(
            "ceil", +[](double x) { return std::ceil(x); });
        parser_->DefineFun(
            "round", +[](double x) { return std::round(x); });
        parser_->DefineFun(
            "trunc", +[](double x) { return std::trunc(x); });
        parser_->DefineFun(
            "pow", +[](double x, double y) { return std::pow(x, y); });
        parser_->DefineFun(
            "mod", +[](double x, double y) { return std::fmod(x, y); });
        for (auto& [name, value] : variables) {
            if (text.find("$" + name) != std::string::npos) parser_->DefineVar("$" + name, &value);
        }
        // The library takes a name for a function only if its bracket follows at once.
        std::string compact = text;
        std::erase(compact, ' ');
        parser_->SetExpr(compact);
        parser_->Eval();
    } catch (const mu::ParserError& error) {
        throw Problem(Cause::WrongValue, what + ", " + quote(text) + ", cannot be worked out: " +
                                             error.GetMsg().substr(0, 200));
    }
}

SizeExpression::SizeExpression(SizeExpression&&) noexcept = default;
SizeExpression& SizeExpression::operator=(SizeExpression&&) noexcept = default;
SizeExpression::~SizeExpression() = default;

double SizeExpression::pixels() const {
    // 0.29 * 100 falls just short of 29.
    const double size = std::floor(parser_->Eval() + 1e-9);
    return size >= 1 ? size : 1;
}

}  // namespace vitrine
