#pragma once

// What the host may save on an effect. For use inside `render`; savings.h has the rules.

#include <vitrine/savings.h>

#include <vitrine/host.hpp>

namespace vitrine {

namespace detail {
inline const vitrine_savings_extension* savings() {
    return static_cast<const vitrine_savings_extension*>(
        host()->get_extension(host(), VITRINE_SAVINGS_EXTENSION));
}
}  // namespace detail

/// For a picture that follows from the parameters alone: `if (vitrine::keep_picture()) return;`
[[nodiscard]] inline bool keep_picture() {
    const auto* savings = detail::savings();
    return savings && savings->keep_picture(host());
}

/// Between the steps of a long start: `if (vitrine::postpone_picture()) return;`
[[nodiscard]] inline bool postpone_picture() {
    const auto* savings = detail::savings();
    return savings && savings->postpone_picture(host());
}

/// Exempts this instance from `adaptive`.
inline void stay_sharp() {
    if (const auto* savings = detail::savings()) savings->stay_sharp(host());
}

}  // namespace vitrine
