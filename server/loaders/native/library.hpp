#pragma once

#include <memory>

#include "loaders/module.hpp"

namespace vitrine {

/// A plugin's shared library, mapped into this process.
class SharedLibrary {
public:
    /// Throws a Problem with the dynamic loader's reason.
    SharedLibrary(const EffectFiles& files, Mapping mapping);

    const vitrine_effect* descriptor() const { return entry_(); }
    const void* base() const;

private:
    std::unique_ptr<void, int (*)(void*)> handle_;
    const vitrine_effect* (*entry_)() = nullptr;
};

}  // namespace vitrine
