find_package(glm REQUIRED GLOBAL)
find_program(GLAD_PROGRAM glad REQUIRED)

# Without --reproducible glad fetches the GL registry from the network.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
add_custom_command(OUTPUT ${generated}/vitrine/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions=
        --out-path glad c --header-only
    COMMAND ${CMAKE_COMMAND} -E copy glad/include/glad/gl.h ${generated}/vitrine/gl.h
    COMMENT "Generating the GL loader"
    VERBATIM)
add_custom_target(gl_header DEPENDS ${generated}/vitrine/gl.h)

add_library(sdk INTERFACE)
add_library(Vitrine::sdk ALIAS sdk)
add_dependencies(sdk gl_header)
target_include_directories(sdk INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/include)
target_include_directories(sdk SYSTEM INTERFACE ${generated})
target_link_libraries(sdk INTERFACE glm::glm)
set_target_properties(sdk PROPERTIES VITRINE_SUPPORT_DIR ${CMAKE_CURRENT_SOURCE_DIR}/src)
