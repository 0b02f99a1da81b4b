pkg_check_modules(crypto REQUIRED IMPORTED_TARGET libcrypto)

vitrine_folder(fleet
    PUBLIC vitrine_signals vitrine_download_headers
    PRIVATE vitrine_modules PkgConfig::crypto spdlog::spdlog)
