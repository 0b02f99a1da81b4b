vitrine_folder(store PUBLIC vitrine_posix vitrine_show PRIVATE spdlog::spdlog)
