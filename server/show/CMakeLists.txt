vitrine_folder(show PUBLIC vitrine_base PRIVATE glm::glm)
