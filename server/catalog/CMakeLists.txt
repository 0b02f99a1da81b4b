vitrine_folder(catalog PUBLIC vitrine_link Threads::Threads PRIVATE spdlog::spdlog)
