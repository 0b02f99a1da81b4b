vitrine_add_effect(bloom SOURCES bloom.cpp)
