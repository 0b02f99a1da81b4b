vitrine_folder(library PUBLIC vitrine_catalog vitrine_store vitrine_image PRIVATE spdlog::spdlog)
