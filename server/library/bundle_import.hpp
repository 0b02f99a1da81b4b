#pragma once

#include "library/bundles.hpp"

namespace vitrine {

/// What `Bundles::unpack` does in its turn.
StoredPreset import_bundle(const BundleStores& stores, const std::string& preset,
                           const std::filesystem::path& zip_file,
                           const std::function<void()>& approve, const std::stop_token& stop);

}  // namespace vitrine
