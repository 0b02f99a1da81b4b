vitrine_folder(link PUBLIC vitrine_show vitrine_image PRIVATE spdlog::spdlog)
