#include "automation/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vitrine {
namespace {

constexpr int any_leap_year = 2000;
constexpr std::string_view date_shape = "0000-00-00";
constexpr std::string_view yearly_shape = "00-00";

bool has_shape(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text, shape, [](char letter, char wanted) {
        return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
    });
}

}  // namespace

std::optional<Date> parse_date(std::string_view text) {
    if (!has_shape(text, date_shape)) return std::nullopt;
    const auto number = [&](std::size_t at) { return std::stoi(std::string(text.substr(at))); };
    const Date date = std::chrono::year(number(0)) / number(5) / number(8);
    return date.ok() ? std::optional(date) : std::nullopt;
}

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

DateRange DateRange::read(const Json& json, const std::string& field) {
    const std::string text = json.is_string() ? json.get<std::string>() : "";
    const std::size_t dots = text.find("..");
    const std::string first = text.substr(0, dots);
    const std::string last = dots == std::string::npos ? first : text.substr(dots + 2);

    DateRange range;
    range.yearly_ = has_shape(first, yearly_shape);
    const std::string_view shape = range.yearly_ ? yearly_shape : date_shape;
    if (!has_shape(first, shape) || !has_shape(last, shape)) {
        refuse(
            field,
            R"(a date such as "12-24" or "2027-04-05", or two of one kind such as "12-24..01-06")",
            json);
    }
    const auto read_end = [&](const std::string& end) {
        const auto date =
            parse_date(range.yearly_ ? fmt::format("{}-{}", any_leap_year, end) : end);
        if (!date) refuse(field, "a day that exists, with the month before the day", end);
        return *date;
    };
    range.first_ = read_end(first);
    range.last_ = read_end(last);
    if (!range.yearly_ && range.last_ < range.first_)
        refuse(field, "a range whose first day is not after its last", json);
    return range;
}

std::string DateRange::text() const {
    const auto end = [this](Date date) {
        return date_text(date).substr(yearly_ ? date_shape.size() - yearly_shape.size() : 0);
    };
    return first_ == last_ ? end(first_) : end(first_) + ".." + end(last_);
}

bool DateRange::contains(Date date) const {
    if (yearly_) date = std::chrono::year(any_leap_year) / date.month() / date.day();
    return first_ <= last_ ? first_ <= date && date <= last_ : first_ <= date || date <= last_;
}

}  // namespace vitrine
