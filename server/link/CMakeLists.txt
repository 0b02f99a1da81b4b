vitrine_folder(link PUBLIC vitrine_show Threads::Threads PRIVATE spdlog::spdlog)
