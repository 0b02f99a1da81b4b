#include "remote/http/places.hpp"

#include <algorithm>

#include "remote/http/socket.hpp"

namespace vitrine::http {

Admission find_place(std::span<const Occupant> occupants, std::string_view peer,
                     const Limits& limits) {
    const auto own = static_cast<std::size_t>(std::ranges::count(occupants, peer, &Occupant::peer));
    const bool has_its_share = own >= limits.connections_per_address && !is_loopback(peer);
    if (!has_its_share && occupants.size() < limits.connections) return {.admitted = true};

    std::optional<std::size_t> longest;
    for (std::size_t i = 0; i < occupants.size(); ++i) {
        const Occupant& occupant = occupants[i];
        if (!occupant.waiting_since || (has_its_share && occupant.peer != peer)) continue;
        if (!longest || occupant.waiting_since < occupants[*longest].waiting_since) longest = i;
    }
    return {.admitted = longest.has_value(), .evicts = longest};
}

}  // namespace vitrine::http
