vitrine_folder(library PUBLIC vitrine_catalog vitrine_store vitrine_media_client
    PRIVATE spdlog::spdlog)
