vitrine_folder(signals PUBLIC vitrine_live PRIVATE spdlog::spdlog)
