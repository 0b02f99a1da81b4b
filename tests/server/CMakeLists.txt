# Preloaded into the server by disk.mjs and clock.mjs.
foreach(stand_in sync_journal shifted_clock)
    add_library(${stand_in} MODULE ${stand_in}.cpp)
    target_compile_options(${stand_in} PRIVATE -O0 -fno-sanitize=all)
    set_target_properties(${stand_in} PROPERTIES PREFIX "")
endforeach()
