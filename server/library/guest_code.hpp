#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/change_feed.hpp"

namespace vitrine {

/// The QR code that `@guest-qr` shows. It costs nothing until it is first shown. Any thread may
/// call it.
class GuestCode {
public:
    /// Gives the code's rows, or none where there are no guests. It may throw a Problem.
    using Maker = std::function<std::vector<std::string>()>;

    GuestCode(Maker make, ChangeFeed& changes) : make_(std::move(make)), changes_(changes) {}

    /// As qr_picture takes them.
    std::string modules();
    /// Changes whenever the modules do.
    std::string version() const { return std::to_string(version_); }
    /// Looks whether the token or the machine's address has changed.
    void refresh();

private:
    std::string make() const;

    Maker make_;
    ChangeFeed& changes_;
    std::mutex making_;  ///< guards modules_
    std::optional<std::string> modules_;
    std::atomic<int> version_ = 0;
};

}  // namespace vitrine
