# Every folder here but the SDK is a bundled effect, built as an outsider's would be.

add_subdirectory(sdk)

add_custom_target(effects)
set(VITRINE_EFFECT_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/effects)
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(REMOVE_ITEM lists sdk/CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH effect)
    add_subdirectory(${effect})
    add_dependencies(effects ${effect})
endforeach()
