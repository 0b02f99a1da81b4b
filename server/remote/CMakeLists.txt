pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(liblo REQUIRED IMPORTED_TARGET liblo)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

vitrine_folder(remote
    PUBLIC vitrine_show vitrine_store spdlog::spdlog Threads::Threads
    PRIVATE PkgConfig::httplib PkgConfig::liblo PkgConfig::qrcodegen)
