vitrine_folder(viewers PUBLIC vitrine_automation vitrine_signals PRIVATE spdlog::spdlog)
