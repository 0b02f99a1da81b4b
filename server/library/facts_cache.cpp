#include "library/facts_cache.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/problem.hpp"
#include "store/document.hpp"

namespace vitrine {

FactsCache::FactsCache(const std::filesystem::path& data_folder)
    : path_(data_folder / ".image-facts.json") {
    try {
        const std::optional<Json> document = read_document(path_);
        if (!document) return;
        for (const auto& item : document->at("images").items()) {
            entries_[item.key()] = {item.value().at("version"), item.value().at("facts")};
        }
    } catch (const std::exception& error) {
        spdlog::debug("the images will be measured again: {}", error.what());
    }
}

std::optional<ImageFacts> FactsCache::find(const StoredImage& image) const {
    const std::lock_guard lock(mutex_);
    const auto found = entries_.find(image.name);
    if (found == entries_.end() || found->second.version != image.version) return std::nullopt;
    return found->second.facts;
}

void FactsCache::note(const StoredImage& image, const ImageFacts& facts) {
    const std::lock_guard lock(mutex_);
    entries_[image.name] = {image.version, facts};
    news_ = true;
}

void FactsCache::save(const ImageFiles& files) {
    std::unique_lock lock(mutex_);
    if (!std::exchange(news_, false)) return;
    lock.unlock();
    const std::lock_guard turn(saving_);
    Json images = Json::object();
    const std::vector<StoredImage> stored = files.list();
    lock.lock();
    std::erase_if(entries_, [&](const auto& each) {
        return std::ranges::count(stored, each.first, &StoredImage::name) == 0;
    });
    for (const auto& [name, entry] : entries_) {
        images[name] = {{"version", entry.version}, {"facts", entry.facts}};
    }
    lock.unlock();
    try {
        write_document(path_, {{"images", std::move(images)}});
    } catch (const Problem& problem) {
        spdlog::debug("the images will be measured again: {}", problem.what());
    }
}

}  // namespace vitrine
