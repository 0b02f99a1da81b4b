#include "render/picture_inputs.hpp"

namespace vitrine {

PictureInputs::PictureInputs(const EffectInfo& info, const std::vector<LiveValue>& values,
                             std::vector<std::shared_ptr<Source>> images, const Moment& moment,
                             const TargetPlace& place, double scale)
    : images_(std::move(images)),
      seeks_(moment.seeks),
      place_(place),
      scale_(scale),
      // The first frame of a press is unlike the second.
      comparable_(!moment.pointer.down && moment.touches.empty()) {
    if (moment.pointer.present) pointer_ = {moment.pointer.x, moment.pointer.y};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values_.push_back(values[i].value);
        // An image's integral is only the time again.
        if (info.params[i].type == ParamType::Rate) integrals_.push_back(values[i].integral);
        if (!images_[i]) continue;
        const std::optional<std::uint64_t> edition = images_[i]->edition(moment);
        comparable_ &= edition.has_value();
        editions_.push_back(edition.value_or(0));
    }
}

}  // namespace vitrine
