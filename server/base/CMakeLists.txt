vitrine_folder(base
    PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads PRIVATE spdlog::spdlog)
