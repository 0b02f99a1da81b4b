# The bundled shader files go beside the bundled plugins as they are.

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.fs *.vs)
set(copies "")
foreach(file IN LISTS files)
    set(copy ${PROJECT_BINARY_DIR}/effects/${file})
    add_custom_command(OUTPUT ${copy}
        COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy}
        DEPENDS ${file}
        VERBATIM)
    list(APPEND copies ${copy})
endforeach()
add_custom_target(shader_effects ALL DEPENDS ${copies})
add_dependencies(effects shader_effects)
