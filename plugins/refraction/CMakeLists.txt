vitrine_add_effect(refraction SOURCES refraction.cpp)
