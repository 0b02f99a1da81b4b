#pragma once

// Visits the members of an effect's parameter struct, in order, with no registration.

#include <type_traits>
#include <vitrine/params.hpp>

namespace vitrine {

namespace detail {

struct AnyMember {
    template <class T>
    operator T() const;
};

/// An aggregate has as many members as it takes initialisers at most. Too few can fail as well,
/// where a member has no default.
template <class Aggregate, class... Members>
constexpr int member_count() {
    constexpr bool enough = requires {
        Aggregate{Members{}...};
    };
    constexpr bool takes_more = requires {
        Aggregate{Members{}..., AnyMember{}};
    };
    if constexpr (takes_more || (!enough && sizeof...(Members) <= 24)) {
        return member_count<Aggregate, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

}  // namespace detail

#define VITRINE_WALK_(count, ...)       \
    if constexpr (members == (count)) { \
        auto& [__VA_ARGS__] = params;   \
        each(__VA_ARGS__);              \
    }

/// Calls `visit` with each parameter. A member may be a struct of further parameters.
template <class Params, class Visit>
void for_each_param(Params& params, const Visit& visit) {
    if constexpr (std::is_base_of_v<Param, Params>) {
        visit(params);
    } else {
        constexpr int members = detail::member_count<std::remove_const_t<Params>>();
        static_assert(members <= 24, "at most 24 members in one struct: nest the others");
        [[maybe_unused]] const auto each = [&](auto&... all) { (for_each_param(all, visit), ...); };
        // clang-format off
        VITRINE_WALK_(1, a)
        VITRINE_WALK_(2, a, b)
        VITRINE_WALK_(3, a, b, c)
        VITRINE_WALK_(4, a, b, c, d)
        VITRINE_WALK_(5, a, b, c, d, e)
        VITRINE_WALK_(6, a, b, c, d, e, f)
        VITRINE_WALK_(7, a, b, c, d, e, f, g)
        VITRINE_WALK_(8, a, b, c, d, e, f, g, h)
        VITRINE_WALK_(9, a, b, c, d, e, f, g, h, i)
        VITRINE_WALK_(10, a, b, c, d, e, f, g, h, i, j)
        VITRINE_WALK_(11, a, b, c, d, e, f, g, h, i, j, k)
        VITRINE_WALK_(12, a, b, c, d, e, f, g, h, i, j, k, l)
        VITRINE_WALK_(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
        VITRINE_WALK_(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
        VITRINE_WALK_(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
        VITRINE_WALK_(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
        VITRINE_WALK_(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
        VITRINE_WALK_(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
        VITRINE_WALK_(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
        VITRINE_WALK_(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
        VITRINE_WALK_(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
        VITRINE_WALK_(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
        VITRINE_WALK_(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
        VITRINE_WALK_(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
        // clang-format on
    }
}

#undef VITRINE_WALK_

}  // namespace vitrine
