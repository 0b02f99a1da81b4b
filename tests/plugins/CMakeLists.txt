# Plugins for the tests, in plain C since that compiles in a blink. They see only the frozen copy of
# the version 1 header in v1/, which is never edited, so each also shows that old plugins still load.

add_custom_target(test_effects)

# Builds test-effects/NAME/NAME.so, with the macro NAME as a string.
function(test_effect name source)
    set(target test_effect_${name})
    add_library(${target} MODULE ${source})
    target_compile_definitions(${target} PRIVATE NAME="${name}")
    target_compile_options(${target} PRIVATE -O0)
    target_include_directories(${target} PRIVATE v1)
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-effects/${name})
    add_dependencies(test_effects ${target})
endfunction()

test_effect(plain-c plain.c)

foreach(flaw
        flawless other-abi default-out-of-range refuses-default doubtful-params crashes-at-load
        fails-to-create draws-nothing never-catches-up counts-instances remembers-frames
        leaves-holes shares-state crashes-when-tiny keeps-largest-size divides-by-zero
        overruns-on-long-text hangs-in-pick exits-in-destroy ignores-rectangle slow
        leaks-per-instance leaks-per-frame gl-error-at-limit gl-error-in-destroy stays-loaded)
    test_effect(${flaw} flawed.c)
endforeach()
target_link_options(test_effect_stays-loaded PRIVATE LINKER:-z,nodelete)

# For the live server's tests, which make variants of these by writing over their markers.
test_effect(probe probe.cpp)
test_effect(rogue rogue.cpp)
foreach(target test_effect_probe test_effect_rogue)
    target_compile_options(${target} PRIVATE -fno-sanitize=all -fvisibility=hidden)
endforeach()

# Of today's headers, it takes only that of an extension.
test_effect(counter counter.c)
target_include_directories(test_effect_counter PRIVATE ${PROJECT_SOURCE_DIR}/plugins/sdk/include)

# This one uses today's C++ SDK, for an extension that version 1 lacks.
set(VITRINE_EFFECT_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-effects/fingers)
add_subdirectory(fingers)
