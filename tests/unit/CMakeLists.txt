# Each folder here tests the folder of the same name under server/, as the program unit_FOLDER.

find_package(Catch2 REQUIRED)
find_package(spdlog REQUIRED)
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
# Tests spend their time in the compiler, not in their own code.
add_compile_options(-O0)

add_library(unit_main STATIC main.cpp)
target_include_directories(unit_main PUBLIC .)
target_link_libraries(unit_main PUBLIC Catch2::Catch2 spdlog::spdlog)

# The fluid's solver belongs to a plugin, and needs no GL.
set(fluid ${PROJECT_SOURCE_DIR}/plugins/fluid)
add_library(vitrine_fluid STATIC ${fluid}/pressure.cpp ${fluid}/velocity.cpp)
target_include_directories(vitrine_fluid PUBLIC ${fluid})
target_link_libraries(vitrine_fluid PUBLIC glm::glm)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(NOT TARGET unit_${folder})
        add_executable(unit_${folder})
        target_link_libraries(unit_${folder} PRIVATE unit_main vitrine_${folder})
        add_test(NAME unit_${folder} COMMAND unit_${folder})
    endif()
    target_sources(unit_${folder} PRIVATE ${source})
endforeach()
# It finds the bundled effects and the text module beside itself, as the program does.
set_target_properties(unit_render PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
