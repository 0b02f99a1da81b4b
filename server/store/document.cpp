#include "store/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "store/files.hpp"

namespace vitrine {
namespace {

bool needs_format_2(const Json& document) {
    constexpr std::size_t layers_in_format_1 = 8;
    const auto any_has = [&](const char* list, std::initializer_list<const char*> keys) {
        const Json* items = member(document, list);
        return items && std::ranges::any_of(*items, [&](const Json& item) {
                   return std::ranges::any_of(keys,
                                              [&](const char* key) { return item.contains(key); });
               });
    };
    const Json* layers = member(document, "layers");
    const Json* rules = member(document, "rules");
    const auto has_new_action = [](const Json& rule) {
        const Json* action = member(rule, "action");
        return action && (action->contains("playlist") || action->contains("brightness"));
    };
    return (layers && layers->size() > layers_in_format_1) ||
           any_has("layers", {"rect", "angle", "pinned", "volume", "loop", "bindings",
                              "remembered_bindings"}) ||
           any_has("controls", {"min", "max"}) || document.contains("title") ||
           document.contains("prompt") || document.contains("zoom") ||
           any_has("entries", {"until", "id"}) || any_has("rules", {"id", "dates"}) ||
           document.contains("inserts") || document.contains("playlists") ||
           (rules && std::ranges::any_of(*rules, has_new_action));
}

}  // namespace

Json with_format(Json document) {
    document["format"] = needs_format_2(document) ? 2 : 1;
    return document;
}

Json without_format(Json stored) {
    if (!stored.is_object()) refuse("the file", "a JSON object", stored);
    const Json* given = member(stored, "format");
    const int format = given ? read_int(*given, "format", 1, std::numeric_limits<int>::max()) : 1;
    if (format > document_format) {
        throw Problem(Cause::WrongValue,
                      fmt::format("the file has format {}, and this version of Vitrine reads "
                                  "up to format {}; open it with a later version",
                                  format, document_format));
    }
    stored.erase("format");
    return stored;
}

std::optional<Json> read_document(const std::filesystem::path& path) {
    const std::optional<std::string> text = read_file(path, max_document_bytes);
    if (!text) return std::nullopt;
    return without_format(parse_json(*text));
}

void write_document(const std::filesystem::path& path, const Json& document, unsigned mode) {
    const std::string text = print_json(with_format(document), 2) + '\n';
    if (text.size() > max_document_bytes) {
        throw Problem(Cause::TooLarge,
                      fmt::format("{} would be larger than the limit of {} MiB",
                                  quote(path.filename().string()), max_document_bytes >> 20));
    }
    write_file(path, text, mode);
}

void set_aside(const std::filesystem::path& path) {
    for (int number = 1;; ++number) {
        const std::string aside = fmt::format("{}.unreadable-{}", path.string(), number);
        if (!file_stamp(aside)) return move_file(path, aside);
    }
}

}  // namespace vitrine
