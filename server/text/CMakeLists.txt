pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.50 fontconfig freetype2)

vitrine_module(text PkgConfig::pango Vitrine::sdk)
