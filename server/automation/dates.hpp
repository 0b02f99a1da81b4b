#pragma once

#include <chrono>
#include <optional>

#include "base/json.hpp"

namespace vitrine {

using Date = std::chrono::year_month_day;

/// From "2027-04-05"; nothing for any other text, or a day that does not exist.
std::optional<Date> parse_date(std::string_view text);
std::string date_text(Date date);

/// One day or several, both ends included, in one year or in every year.
class DateRange {
public:
    /// Takes "12-24", "2027-04-05", or two of a kind round "..". Throws a Problem that names
    /// `field`.
    static DateRange read(const Json& json, const std::string& field);

    std::string text() const;
    bool contains(Date date) const;
    bool operator==(const DateRange&) const = default;

private:
    Date first_{};
    Date last_{};
    /// Then the two ends are in a leap year, and the last may be before the first.
    bool yearly_ = false;
};

}  // namespace vitrine
