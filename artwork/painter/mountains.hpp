#pragma once

#include <vector>

#include "artwork/painter/noise.hpp"

namespace vitrine::artwork {

/// The ranges round the lake, painted once as a strip along the horizon.
class Mountains {
public:
    Mountains();

    /// Linear light, premultiplied by how much of the sky they hide.
    glm::vec4 along(vec3 direction) const;

private:
    void paint_column(int column);

    std::vector<glm::vec4> strip_;
};

}  // namespace vitrine::artwork
