pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.87)

vitrine_module(download PkgConfig::curl fmt::fmt)
