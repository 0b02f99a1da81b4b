#pragma once

#include <memory>

namespace vitrine {

template <auto Free>
struct FreeWith {
    template <class T>
    void operator()(T* object) const {
        Free(object);
    }
};

/// An object of a C library, with the function that frees it.
template <class T, auto Free>
using Owned = std::unique_ptr<T, FreeWith<Free>>;

}  // namespace vitrine
