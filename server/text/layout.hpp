#pragma once

#include "text/font_set.hpp"
#include "text/typesetter.hpp"

namespace vitrine {

std::unique_ptr<vitrine_text_layout> lay_out_text(const FontSet& fonts,
                                                  const vitrine_text_spec& spec);

}  // namespace vitrine
