#include "automation/item_ids.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace vitrine {

std::string read_item_id(const Json& item, const std::string& field) {
    constexpr std::size_t longest = 64;
    const Json* given = member(item, "id");
    if (!given || given->is_null()) return "";
    const std::string& id = read_string(*given, field + ".id");
    if (id.empty() || id.size() > longest)
        refuse(field + ".id", fmt::format("a text of 1 to {} bytes", longest), *given);
    return id;
}

void make_up_ids(std::vector<std::string>& ids, const std::vector<std::string>& contents) {
    std::set<std::string> taken{""};
    for (std::string& id : ids) {
        if (!taken.insert(id).second) id.clear();
    }
    std::map<std::string, int> uses;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        while (ids[i].empty()) {
            const std::string seed = fmt::format("{} {}", ++uses[contents[i]], contents[i]);
            std::string id = fmt::format("{:08x}", std::hash<std::string>()(seed) & 0xffff'ffff);
            if (taken.insert(id).second) ids[i] = std::move(id);
        }
    }
}

}  // namespace vitrine
