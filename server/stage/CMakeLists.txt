vitrine_folder(stage PUBLIC vitrine_catalog vitrine_store vitrine_image PRIVATE spdlog::spdlog)
