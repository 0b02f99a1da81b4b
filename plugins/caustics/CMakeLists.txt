vitrine_add_effect(caustics SOURCES caustics.cpp)
