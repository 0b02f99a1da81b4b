// How the catalog has an effect compiled before the display needs it.

#include <spdlog/spdlog.h>

#include "catalog/catalog.hpp"

namespace vitrine {

void Catalog::set_display(PictureSize size, bool in_motion) {
    const std::lock_guard lock(mutex_);
    display_ = size;
    display_in_motion_ = in_motion;
}

bool Catalog::needs_warming_up(const std::string& id) const {
    const std::lock_guard lock(mutex_);
    const auto effect = effects_->find(id);
    if (!display_in_motion_ || effect == effects_->end() || !effect->second->can_show())
        return false;
    const auto warmed = warmed_up_.find(id);
    return warmed == warmed_up_.end() || warmed->second.first != effect->second->version.number;
}

void Catalog::warm_up(const std::string& id, const Values& values) {
    if (!needs_warming_up(id)) return;
    const auto entry = effect(id);
    if (entry->can_show()) run_warm_up(id, entry->version, values);
}

void Catalog::run_warm_up(const std::string& id, const EffectVersion& version,
                          const Values& values) {
    std::unique_lock lock(mutex_);
    const PictureSize size = display_;
    lock.unlock();
    try {
        worker_.warm_up(id, *version.files, values, size);
    } catch (const Problem& problem) {
        spdlog::debug("{} was not warmed up: {}", id, problem.what());
    }
    lock.lock();
    std::erase_if(warmed_up_, [this](const auto& each) { return !effects_->contains(each.first); });
    warmed_up_[id] = {version.number, values};
}

}  // namespace vitrine
