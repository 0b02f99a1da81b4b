#pragma once

#include "catalog/entry.hpp"
#include "show/change.hpp"

namespace vitrine {

class Images;
class SlowChecks;

/// The effects as they were at one moment. A command is given one with its `checks`, through which
/// it asks about images and texts; others cannot.
class LibrarySnapshot : public Library {
public:
    LibrarySnapshot(std::shared_ptr<const EffectList> effects, std::string first_effect,
                    SlowChecks* checks = nullptr)
        : effects_(std::move(effects)), first_effect_(std::move(first_effect)), checks_(checks) {}

    std::shared_ptr<const EffectInfo> effect(const std::string& id) const override;
    bool can_show(const std::string& id) const override;
    std::string last_resort() const override;
    void require_effect(const std::string& id, std::string_view field) const override;
    void require_image(const std::string& name, ParamType type,
                       std::string_view field) const override;
    std::string text_problem(const TextCheck& check) const override;

    bool is_unchecked(const std::string& id) const;
    /// Reads the images' files.
    Scene scene_of(const Show& show, std::uint64_t sequence, Images& images) const;

private:
    const EffectEntry* entry(const std::string& id) const;
    void add_effect(Scene& scene, const LayerSettings& layer, const std::string& effect,
                    Images& images) const;

    std::shared_ptr<const EffectList> effects_;
    std::string first_effect_;
    SlowChecks* checks_;
};

}  // namespace vitrine
