#pragma once

#include <exception>
#include <map>
#include <optional>
#include <variant>

#include "catalog/catalog.hpp"
#include "library/images.hpp"

namespace vitrine {

/// What one change needs to know that takes a worker or a file to find out. A command runs with
/// the Show locked, so its questions are only noted, and pass for the moment. `run` answers them
/// with no lock held, and the command runs again. For one thread.
class SlowChecks {
public:
    // Each throws what stopped `run` from answering it.
    void try_effect(const std::string& id) { effects_[id].get(); }
    void warm_up(const std::string& id, const Values& values) {
        warm_values_[id] = values;
        warm_ups_[id].get();
    }
    std::string text_problem(const TextCheck& check) { return texts_[check].get().value_or(""); }
    /// Empty until answered, and then perhaps "no such image".
    std::optional<std::optional<KnownImage>> image(const std::string& name) {
        return images_[name].get();
    }

    bool unanswered() const;
    void run(Catalog& catalog, Images& images);

private:
    template <class Result>
    struct Answer {
        std::optional<Result> result;
        std::exception_ptr failure;

        bool open() const { return !result && !failure; }
        const std::optional<Result>& get() const {
            if (failure) std::rethrow_exception(failure);
            return result;
        }
    };

    std::map<std::string, Answer<std::monostate>> effects_;
    std::map<std::string, Answer<std::monostate>> warm_ups_;
    std::map<std::string, Values> warm_values_;
    std::map<TextCheck, Answer<std::string>> texts_;
    std::map<std::string, Answer<std::optional<KnownImage>>> images_;
};

}  // namespace vitrine
