# The panel's files, which the program embeds.
set(out ${PROJECT_BINARY_DIR}/panel)
set(files ${out}/index.html ${out}/panel.js ${out}/panel.css ${out}/icon.svg ${out}/icon.png)
list(APPEND files ${out}/shared.js ${out}/editor.js ${out}/editing.css)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)

add_custom_command(
    OUTPUT ${files}
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -D OUT=${out}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/Bundle.cmake
    DEPENDS ${sources} Bundle.cmake ${PROJECT_SOURCE_DIR}/tsconfig.json
            ${PROJECT_SOURCE_DIR}/package-lock.json
    COMMENT "Bundling the panel"
    VERBATIM)
add_custom_target(panel ALL DEPENDS ${files})
