pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.6)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

vitrine_folder(library PUBLIC vitrine_catalog vitrine_store vitrine_media_client
    PRIVATE spdlog::spdlog PkgConfig::libzip PkgConfig::utf8proc)
