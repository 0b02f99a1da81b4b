# The builds of "./dev sanitize" and "./dev fuzz", which need clang.

set(VITRINE_SANITIZE "" CACHE STRING "Build with sanitizers: address or thread")

if(VITRINE_SANITIZE STREQUAL "address")
    # The fuzzers' coverage counters do nothing in other programs, so one build serves both.
    set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
elseif(VITRINE_SANITIZE STREQUAL "thread")
    set(sanitizers -fsanitize=thread)
elseif(VITRINE_SANITIZE)
    message(FATAL_ERROR "VITRINE_SANITIZE is address or thread, not ${VITRINE_SANITIZE}")
else()
    return()
endif()

# With assertions, ours and those of the standard library.
set(CMAKE_C_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer")
set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE} -D_GLIBCXX_ASSERTIONS")
add_compile_options(${sanitizers})
add_link_options(${sanitizers})
