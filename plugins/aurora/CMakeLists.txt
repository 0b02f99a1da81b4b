vitrine_add_effect(aurora SOURCES aurora.cpp)
