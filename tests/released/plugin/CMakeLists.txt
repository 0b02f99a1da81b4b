# One plugin, built twice: with the headers of release 1.0, and with today's.

set(VITRINE_EFFECT_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-effects/sampler)
file(MAKE_DIRECTORY ${VITRINE_EFFECT_OUTPUT_DIRECTORY})
foreach(name sampler_released sampler_today)
    vitrine_add_effect(${name} SOURCES sampler.cpp)
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(test_effects ${name})
endforeach()
target_include_directories(sampler_released BEFORE PRIVATE ../1.0 ../../plugins/v1)
