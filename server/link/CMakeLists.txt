vitrine_folder(link PUBLIC vitrine_posix vitrine_show Threads::Threads PRIVATE spdlog::spdlog)
