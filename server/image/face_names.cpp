#include <cctype>
#include <optional>
#include <string>
#include <tuple>

#include "base/text.hpp"
#include "image/environment.hpp"
#include "image/faces.hpp"

namespace vitrine {
namespace {

struct FaceSpelling {
    std::string text;
    int face;
    bool axis;
    bool own_word = false;
};

std::vector<FaceSpelling> face_spellings() {
    std::vector<FaceSpelling> spellings;
    const std::vector<std::string> signs[] = {{"+", "p", "pos", "positive", "plus"},
                                              {"-", "n", "neg", "negative", "minus"}};
    const std::vector<std::string> words[] = {{"right", "rt"}, {"left", "lf"},
                                              {"top", "up"},   {"bottom", "down", "dn", "bot"},
                                              {"front", "ft"}, {"back", "bk"}};
    for (int face = 0; face < 6; ++face) {
        const std::string axis(1, "xyz"[face / 2]);
        for (const std::string& sign : signs[face % 2]) {
            for (const char* gap : {"", "_", "-", " "}) {
                spellings.push_back({std::string(sign).append(gap).append(axis), face, true});
                spellings.push_back({std::string(axis).append(gap).append(sign), face, true});
            }
        }
        for (const std::string& word : words[face]) {
            spellings.push_back({word, face, false});
        }
    }
    return spellings;
}

/// The spelling that stands as a word of its own, or failing that ends one ("desertrt"). Of
/// several, the last in the name wins ("back_yard_left"), and then the longest ("pos-x").
std::optional<FaceSpelling> face_spelling(std::string_view name) {
    name.remove_prefix(name.find_last_of("/\\") + 1);
    const std::string lower = lower_case(name);
    const auto joined = [name](std::size_t at) {
        if (at == 0 || at == name.size()) return false;
        const auto before = static_cast<unsigned char>(name[at - 1]);
        const auto after = static_cast<unsigned char>(name[at]);
        return std::isalpha(before) && std::isalpha(after) &&
               !(std::islower(before) && std::isupper(after));
    };
    std::optional<FaceSpelling> best;
    std::tuple<bool, std::size_t, std::size_t> best_rank;
    for (const FaceSpelling& spelling : face_spellings()) {
        const std::size_t size = spelling.text.size();
        for (std::size_t at = 0; (at = lower.find(spelling.text, at)) < lower.size(); ++at) {
            // In "left_512px" it is a unit.
            const bool unit = spelling.text == "px" && at > 0 &&
                              std::isdigit(static_cast<unsigned char>(name[at - 1]));
            const bool own_word = !joined(at) && !unit;
            const std::tuple rank(own_word, at + size, size);
            // In "px-1" and "sky-x-pos" a dash only separates.
            const bool dash =
                spelling.text.back() == '-' && at + size < lower.size() && lower[at + size] != '.';
            if (dash || joined(at + size) || rank <= best_rank) continue;
            best = spelling;
            best->own_word = own_word;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace

int face_index(std::string_view name) {
    const auto spelling = face_spelling(name);
    return spelling ? spelling->face : -1;
}

bool names_face_plainly(std::string_view name) {
    const auto spelling = face_spelling(name);
    return spelling && spelling->own_word;
}

bool names_an_axis(std::string_view name) {
    const auto spelling = face_spelling(name);
    return spelling && spelling->axis;
}

}  // namespace vitrine
