vitrine_add_effect(grade SOURCES grade.cpp)
