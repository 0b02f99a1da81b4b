vitrine_folder(media_client PUBLIC vitrine_link vitrine_image PRIVATE spdlog::spdlog)
