#include "library/slow_checks.hpp"

#include <algorithm>

#include "base/problem.hpp"

namespace vitrine {

bool SlowChecks::unanswered() const {
    const auto any_open = [](const auto& answers) {
        return std::ranges::any_of(answers, [](const auto& each) { return each.second.open(); });
    };
    return any_open(effects_) || any_open(warm_ups_) || any_open(texts_) || any_open(images_);
}

void SlowChecks::run(Catalog& catalog, Images& images) {
    const auto answer_all = [](auto& answers, const auto& find_out) {
        for (auto& [question, answer] : answers) {
            try {
                if (answer.open()) answer.result.emplace(find_out(question));
            } catch (const Problem&) {
                answer.failure = std::current_exception();
            }
        }
    };
    answer_all(effects_, [&](const std::string& id) {
        catalog.confirm(id);
        return std::monostate();
    });
    answer_all(warm_ups_, [&](const std::string& id) {
        catalog.warm_up(id, warm_values_.at(id));
        return std::monostate();
    });
    answer_all(texts_, [&](const TextCheck& check) { return catalog.validate(check); });
    answer_all(images_, [&](const std::string& name) { return images.find(name); });
}

}  // namespace vitrine
