vitrine_folder(catalog PUBLIC vitrine_link vitrine_store PRIVATE spdlog::spdlog)
