#pragma once

// The ids of entries, rules and inserts. One that is not given follows from what the item holds, so
// a script that puts the same list again gets the same ids, and most files need not store them.

#include <vector>

#include "base/json.hpp"

namespace vitrine {

/// The "id" of an object, or empty text.
std::string read_item_id(const Json& item, const std::string& field);

/// Fills in the ids that are empty or repeated, each from the content at the same index.
void make_up_ids(std::vector<std::string>& ids, const std::vector<std::string>& contents);

/// `content_of` gives the text that an item's id is made from.
template <class Item, class ContentOf>
void give_ids(std::vector<Item>& items, const ContentOf& content_of) {
    std::vector<std::string> ids;
    std::vector<std::string> contents;
    for (const Item& item : items) {
        ids.push_back(item.id);
        contents.push_back(content_of(item));
    }
    make_up_ids(ids, contents);
    for (std::size_t i = 0; i < items.size(); ++i) {
        items[i].id = std::move(ids[i]);
    }
}

/// Takes the ids out of the items' JSON, if reading it would make up the same ones.
template <class Item, class ContentOf, class List>
void drop_made_up_ids(List& list, const std::vector<Item>& items, const ContentOf& content_of) {
    std::vector<Item> again = items;
    for (Item& item : again) {
        item.id.clear();
    }
    give_ids(again, content_of);
    if (again != items) return;
    for (auto& item : list) {
        item.erase("id");
    }
}

}  // namespace vitrine
