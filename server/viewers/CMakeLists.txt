vitrine_folder(viewers PUBLIC vitrine_automation vitrine_signals vitrine_fleet PRIVATE spdlog::spdlog)
