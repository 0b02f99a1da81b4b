vitrine_folder(link PUBLIC vitrine_show PRIVATE spdlog::spdlog)
