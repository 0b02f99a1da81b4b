vitrine_folder(link PUBLIC vitrine_show vitrine_screens vitrine_image PRIVATE spdlog::spdlog)
