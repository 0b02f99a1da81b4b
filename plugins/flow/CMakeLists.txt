vitrine_add_effect(flow SOURCES flow.cpp)
