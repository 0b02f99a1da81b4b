#pragma once

#include <functional>
#include <string>

namespace vitrine {

/// Advice does not fail a file.
enum class Grade { Pass, Advice, Fail };

struct Verdict {
    Grade grade = Grade::Pass;
    std::string text;
};

/// Puts the circumstances, such as "at 1x1", before a finding.
inline std::string during(const std::string& doing, const std::string& finding) {
    return doing.empty() ? finding : doing + ": " + finding;
}

/// What a check is trying just now, so that a fault found there, a crash too, can name it.
class Circumstances {
public:
    explicit Circumstances(std::function<void(const std::string&)> tell) : tell_(std::move(tell)) {}

    void set(const std::string& doing) { tell_(doing_ = doing); }
    std::string of(const std::string& finding) const { return during(doing_, finding); }

private:
    std::function<void(const std::string&)> tell_;
    std::string doing_;
};

}  // namespace vitrine
