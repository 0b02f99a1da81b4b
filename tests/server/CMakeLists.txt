# Preloaded into the server by disk.mjs.
add_library(sync_journal MODULE sync_journal.cpp)
target_compile_options(sync_journal PRIVATE -O0 -fno-sanitize=all)
set_target_properties(sync_journal PROPERTIES PREFIX "")
