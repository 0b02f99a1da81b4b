#include "render/opaque_mask.hpp"

#include "show/hiding.hpp"

namespace vitrine {

std::string opaque_mask(const Surface& picture) {
    constexpr int nearly_opaque = 254;
    Surface small;
    small.resize({mask_side, mask_side});
    blit(picture, small);
    const Picture cells = small.read();
    std::string mask;
    for (int row = mask_side - 1; row >= 0; --row) {
        for (int column = 0; column < mask_side; ++column) {
            mask += cells.at(column, row)[3] >= nearly_opaque ? '1' : '0';
        }
    }
    return mask;
}

}  // namespace vitrine
