# The libFuzzer programs that "./dev fuzz" runs. Other builds only know how to compile them, which
# is what clang-tidy needs.

add_custom_target(fuzzers)

function(fuzzer name)
    set(target fuzz_${name})
    if(VITRINE_SANITIZE STREQUAL "address")
        add_executable(${target} EXCLUDE_FROM_ALL ${name}.cpp)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
    endif()
    target_link_libraries(${target} PRIVATE ${ARGN})
    # Flags of its own keep clang-tidy from joining it with another.
    target_compile_definitions(${target} PRIVATE VITRINE_FUZZER=${name})
    add_dependencies(fuzzers ${target})
endfunction()

fuzzer(shader vitrine_loaders)
fuzzer(shadertoy vitrine_loaders)
fuzzer(messages vitrine_link)
fuzzer(http vitrine_remote)
fuzzer(life)
target_sources(fuzz_life PRIVATE ${PROJECT_SOURCE_DIR}/plugins/life/notation.cpp
    ${PROJECT_SOURCE_DIR}/plugins/life/cell_formats.cpp)
target_include_directories(fuzz_life PRIVATE ${PROJECT_SOURCE_DIR}/plugins/life)
