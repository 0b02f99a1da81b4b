find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS folders)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# These touch neither pixels nor samples, and compile about a quarter sooner so.
foreach(folder automation catalog cli fleet library live remote store)
    target_compile_options(vitrine_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
