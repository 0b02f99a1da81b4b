vitrine_folder(base
    PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads PRIVATE spdlog::spdlog)

file(RELATIVE_PATH installed_home ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/vitrine)
set_property(SOURCE program_home.cpp PROPERTY COMPILE_DEFINITIONS
    VITRINE_INSTALLED_HOME="${installed_home}")
