# cmake -D ROOT=<checkout> -D OUT=<folder> -P Bundle.cmake

if(NOT EXISTS ${ROOT}/node_modules)
    find_program(NPM npm)
    if(NOT NPM)
        message(FATAL_ERROR "Building the panel needs npm: install it (Debian: apt install npm)")
    endif()
    execute_process(COMMAND ${NPM} ci --omit=dev --no-audit --no-fund
        WORKING_DIRECTORY ${ROOT} COMMAND_ERROR_IS_FATAL ANY)
endif()

execute_process(
    COMMAND ${ROOT}/node_modules/.bin/esbuild panel=main.tsx index.html icon.svg icon.png
            --bundle --minify --format=esm --target=es2022,safari16 --log-level=warning
            --loader:.html=copy --loader:.svg=copy --loader:.png=copy --outdir=${OUT}
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/src COMMAND_ERROR_IS_FATAL ANY)
# esbuild leaves alone a file whose content has not changed, which would look out of date for ever.
file(TOUCH ${OUT}/index.html ${OUT}/panel.js ${OUT}/panel.css ${OUT}/icon.svg ${OUT}/icon.png)
