#pragma once

#include <string>

namespace vitrine {

struct NewOptions {
    std::string id;
    bool shader = false;
};

int run_new(const NewOptions& options);

}  // namespace vitrine
