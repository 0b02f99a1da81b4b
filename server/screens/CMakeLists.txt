vitrine_folder(screens PUBLIC vitrine_base vitrine_image PRIVATE glm::glm)
