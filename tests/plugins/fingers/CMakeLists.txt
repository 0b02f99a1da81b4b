vitrine_add_effect(fingers SOURCES fingers.cpp)
