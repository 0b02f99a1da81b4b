#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace vitrine {

class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);
    /// In lower-case hexadecimal. Call it once.
    std::string finish();

private:
    std::shared_ptr<evp_md_ctx_st> context_;
};

}  // namespace vitrine
