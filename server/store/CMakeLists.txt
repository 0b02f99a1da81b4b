vitrine_folder(store PUBLIC vitrine_base PRIVATE spdlog::spdlog)
