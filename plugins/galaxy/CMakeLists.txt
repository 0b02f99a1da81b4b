vitrine_add_effect(galaxy SOURCES galaxy.cpp)
