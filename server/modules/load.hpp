#pragma once

#include <string>

namespace vitrine {

/// Loads vitrine-NAME.so, which comes with the program, for good. Throws a Problem if it cannot.
void* module_symbol(const std::string& name, const char* symbol);

template <class Function>
Function& module_function(const std::string& name, const char* symbol) {
    return *reinterpret_cast<Function*>(module_symbol(name, symbol));
}

}  // namespace vitrine
