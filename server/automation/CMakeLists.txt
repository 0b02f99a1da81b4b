vitrine_folder(automation PUBLIC vitrine_live PRIVATE spdlog::spdlog)
