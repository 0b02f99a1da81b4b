#pragma once

#include "catalog/entry.hpp"
#include "show/change.hpp"

namespace vitrine {

class Images;

/// The effects as they were at one moment, and the images.
class Holdings : public Library {
public:
    Holdings(std::shared_ptr<const EffectList> effects, Images& images, std::string first_effect)
        : effects_(std::move(effects)), images_(&images), first_effect_(std::move(first_effect)) {}

    std::shared_ptr<const EffectInfo> effect(const std::string& id) const override;
    bool can_show(const std::string& id) const override;
    std::string last_resort() const override;
    void require_effect(const std::string& id, std::string_view field) const override;
    void require_image(const std::string& name, ParamType type,
                       std::string_view field) const override;

    bool is_unchecked(const std::string& id) const;
    Scene scene_of(const Show& show, std::uint64_t sequence) const;

private:
    const EffectEntry* entry(const std::string& id) const;
    void furnish(Scene& scene, const LayerSettings& layer, const std::string& effect) const;

    std::shared_ptr<const EffectList> effects_;
    Images* images_;
    std::string first_effect_;
};

}  // namespace vitrine
