vitrine_folder(broker
    PUBLIC vitrine_base vitrine_mqtt_headers
    PRIVATE vitrine_modules spdlog::spdlog)
