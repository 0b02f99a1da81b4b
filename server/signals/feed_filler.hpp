#pragma once

#include "signals/signal_store.hpp"

namespace vitrine {

/// Fills one feed's signal, until it is destroyed.
class FeedFiller {
public:
    FeedFiller(std::string name, SignalStore& signals, ChangeFeed& changes)
        : name_(std::move(name)), signals_(signals), changes_(changes) {}
    virtual ~FeedFiller() = default;

    /// Why the last try failed; empty if it did not.
    virtual std::string error() const;

protected:
    /// Throws a Problem if the signal cannot have it.
    void fill(const Json& sample);
    void report(const std::string& error);

private:
    const std::string name_;
    SignalStore& signals_;
    ChangeFeed& changes_;
    mutable std::mutex mutex_;  ///< guards error_
    std::string error_;
};

}  // namespace vitrine
