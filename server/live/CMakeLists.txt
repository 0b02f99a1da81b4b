vitrine_folder(live PUBLIC vitrine_library PRIVATE spdlog::spdlog)
