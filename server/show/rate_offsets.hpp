#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace vitrine {

/// What bindings have added to rates' integrals. Only a renderer can sum that, so it is kept where
/// the next renderer finds it. All zeros is empty. For one thread.
class RateOffsets {
public:
    double get(std::uint64_t key) const {
        const auto* found = std::ranges::find(entries_, key, &Entry::key);
        return found == entries_.end() ? 0 : found->offset;
    }

    /// When it is full, the one that was set longest ago makes way.
    void set(std::uint64_t key, double offset) {
        auto* found = std::ranges::find(entries_, key, &Entry::key);
        if (found == entries_.end())
            found = std::ranges::min_element(entries_, {}, &Entry::written);
        *found = {key, offset, ++writes_};
    }

private:
    struct Entry {
        std::uint64_t key;
        double offset;
        std::uint64_t written;
    };

    std::array<Entry, 256> entries_;
    std::uint64_t writes_;
};

}  // namespace vitrine
