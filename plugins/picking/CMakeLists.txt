vitrine_add_effect(picking SOURCES picking.cpp swarm.cpp)
