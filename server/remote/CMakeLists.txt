pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(liblo REQUIRED IMPORTED_TARGET liblo)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

vitrine_folder(remote
    PUBLIC vitrine_viewers spdlog::spdlog Threads::Threads
    PRIVATE Vitrine::sdk PkgConfig::httplib PkgConfig::liblo PkgConfig::qrcodegen)

set(panel ${PROJECT_BINARY_DIR}/panel)
vitrine_embed(vitrine_remote panel_files BASE ${panel}
    FILES ${panel}/index.html ${panel}/panel.js ${panel}/panel.css ${panel}/icon.svg
          ${panel}/icon.png ${panel}/shared.js ${panel}/editor.js ${panel}/editing.css)
add_dependencies(vitrine_remote panel)
vitrine_embed(vitrine_remote api_files BASE ${PROJECT_SOURCE_DIR}/docs
    FILES ${PROJECT_SOURCE_DIR}/docs/openapi.json)
