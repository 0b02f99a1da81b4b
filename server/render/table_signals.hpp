#pragma once

#include <memory>

#include "link/signal_table.hpp"
#include "show/show.hpp"

namespace vitrine {

/// One frame's view of a signal table, which notes what the frame has come to depend on.
class TableSignals : public FrameSignals {
public:
    /// With no table, there are only the signals that follow from the clocks.
    TableSignals(const SignalTable* table, const Show& show, double instant)
        : table_(table), show_(show), instant_(instant) {}

    double now() const override { return instant_; }
    std::optional<SignalReading> read(std::string_view name) const override;
    std::vector<SignalSample> history(std::string_view name, double seconds) const override;
    const Sound* sound() const override;
    void keep_drawing() const override { moving_ = true; }

    /// Whether a change of the table calls for another frame, and whether time alone does.
    bool listening() const { return listening_; }
    bool moving() const { return moving_; }

private:
    const SignalTable* table_;
    const Show& show_;
    double instant_;
    mutable std::unique_ptr<Sound> sound_;
    mutable bool listening_ = false;
    mutable bool moving_ = false;
};

}  // namespace vitrine
