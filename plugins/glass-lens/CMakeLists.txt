vitrine_add_effect(glass-lens SOURCES glass_lens.cpp)
