#pragma once

#include <map>
#include <string>

namespace vitrine {

/// How many GL objects there are of each kind, such as "texture".
using Census = std::map<std::string, int>;

Census take_census();
/// Such as "2 textures, 1 buffer": the kinds that have grown by `least` or more. Empty for none.
std::string growth(const Census& before, const Census& after, int least);

}  // namespace vitrine
