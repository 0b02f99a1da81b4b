vitrine_folder(show PUBLIC nlohmann_json::nlohmann_json fmt::fmt PRIVATE glm::glm)
