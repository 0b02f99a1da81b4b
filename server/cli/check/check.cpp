// `vitrine check`: has a child process try each file, and prints what it finds.

#include "cli/check/check.hpp"

#include <fmt/format.h>

#include "cli/check/verdict.hpp"
#include "link/child.hpp"
#include "link/message.hpp"

namespace vitrine {
namespace {

/// Prints one file's verdicts as they come.
class CheckReport {
public:
    CheckReport(const std::string& file, bool with_passes) : with_passes_(with_passes) {
        fmt::print("{}\n", file);
        std::fflush(stdout);
    }

    void hear(const Message& message) {
        const Json& head = message.head;
        if (head.at("type") == "doing") {
            check_ = head.at("check");
            doing_ = head.at("text");
        } else {
            add({head.at("grade"), head.at("text")});
        }
    }

    void cut_short(const std::string& reason) { add({Grade::Fail, during(doing_, reason)}); }

    bool passed() const { return passed_; }

private:
    void add(const Verdict& verdict) {
        passed_ = passed_ && verdict.grade != Grade::Fail;
        if (verdict.grade == Grade::Pass && !with_passes_) return;
        constexpr std::array grades{"ok", "advice", "FAILED"};
        const std::string start =
            fmt::format("  {:<8}{:<12}", grades.at(static_cast<int>(verdict.grade)), check_);
        std::string text;
        for (const char c : verdict.text) {
            text += c;
            if (c == '\n') text.append(start.size(), ' ');
        }
        fmt::print("{}{}\n", start, text);
        std::fflush(stdout);
    }

    bool with_passes_;
    bool passed_ = true;
    std::string check_ = "descriptor";
    std::string doing_;
};

bool check_file(const std::string& file, bool with_passes) {
    CheckReport report(file, with_passes);
    const SharedMemory memory(false);
    Child checker(checker_role, memory,
                  {.event = [&report](const Message& message) { report.hear(message); }});
    try {
        // A path need not be UTF-8, so it goes as the blob.
        checker.ask({{{"type", "check"}}, file}).get();
    } catch (const ChildEnded& ended) {
        report.cut_short(ended.ending().reason);
    }
    return report.passed();
}

}  // namespace

int run_check(const std::vector<std::string>& files) {
    std::size_t failures = 0;
    for (const std::string& file : files) {
        if (!check_file(file, files.size() == 1)) ++failures;
    }
    fmt::print("{} passed, {} failed\n", files.size() - failures, failures);
    return failures == 0 ? 0 : 1;
}

}  // namespace vitrine
