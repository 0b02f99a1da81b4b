vitrine_folder(signals
    PUBLIC vitrine_automation vitrine_broker
    PRIVATE vitrine_modules vitrine_download_headers vitrine_midi_headers spdlog::spdlog)
