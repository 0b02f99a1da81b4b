#pragma once

#include "show/change.hpp"

namespace vitrine {

/// The layers that an insert has taken the place of. Pinned ones are never covered.
class CoveredLayers {
public:
    CoveredLayers(Show show, double now) : show_(std::move(show)), since_(now) {}

    /// Brings them back, with their videos where they were left.
    void uncover(Show& show, const Fade& fade, const Context& context) const;

private:
    Show show_;
    double since_;
};

/// Whether the command would succeed, and change the settings of a layer that is not pinned.
bool changes_unpinned_layers(Show show, const Command& command, Context context);

}  // namespace vitrine
