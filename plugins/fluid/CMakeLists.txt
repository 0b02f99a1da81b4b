vitrine_add_effect(fluid SOURCES fluid.cpp brushes.cpp pressure.cpp velocity.cpp)
# At -O2 the solver's loops are not vectorised.
target_compile_options(fluid PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
