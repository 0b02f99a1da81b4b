pkg_check_modules(MUPARSER REQUIRED IMPORTED_TARGET muparser)

vitrine_folder(loaders
    PUBLIC vitrine_show vitrine_image vitrine_text_headers Vitrine::sdk
    PRIVATE vitrine_store vitrine_modules PkgConfig::MUPARSER spdlog::spdlog ${CMAKE_DL_LIBS})

set(sdk_glsl ${PROJECT_SOURCE_DIR}/plugins/sdk/glsl)
file(GLOB includes CONFIGURE_DEPENDS ${sdk_glsl}/vitrine/*)
vitrine_embed(vitrine_loaders sdk_glsl BASE ${sdk_glsl} FILES ${includes})

file(GLOB prelude CONFIGURE_DEPENDS shader/glsl/*)
vitrine_embed(vitrine_loaders shader_prelude BASE ${CMAKE_CURRENT_SOURCE_DIR}/shader/glsl
    FILES ${prelude})
