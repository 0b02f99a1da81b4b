#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "base/json.hpp"

// A document is a JSON object that is stored with a "format" number, and used without it.

namespace vitrine {

/// The latest. A document is given the earliest that can hold it, so that an older release opens
/// all that it is able to.
inline constexpr int document_format = 2;
inline constexpr std::size_t max_document_bytes = std::size_t{16} << 20;

/// Takes a document in, and throws to refuse it.
using DocumentReader = std::function<void(const Json&)>;

Json with_format(Json document);

/// Throws a Problem for anything but an object of our format. No number counts as format 1.
Json without_format(Json stored);

/// Nothing if there is no such file. Throws a Problem if it is damaged or of a later format.
std::optional<Json> read_document(const std::filesystem::path& path);

void write_document(const std::filesystem::path& path, const Json& document, unsigned mode = 0666);

/// Gives a file the first free name of NAME.unreadable-1, -2 and so on.
void set_aside(const std::filesystem::path& path);

}  // namespace vitrine
