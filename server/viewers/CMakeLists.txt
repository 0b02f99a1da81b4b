vitrine_folder(viewers PUBLIC vitrine_automation PRIVATE spdlog::spdlog)
