# cmake -D ROOT=<checkout> -D OUT=<folder> -P Bundle.cmake

file(READ ${ROOT}/package.json package)
string(JSON dependencies GET "${package}" dependencies)
string(REGEX MATCHALL "\"[^\"]+\" *:" names "${dependencies}")
foreach(name IN LISTS names)
    string(REGEX REPLACE "[\" :]" "" name ${name})
    if(NOT EXISTS ${ROOT}/node_modules/${name})
        set(incomplete ON)
    endif()
endforeach()

if(incomplete)
    find_program(NPM npm)
    if(NOT NPM)
        message(FATAL_ERROR "Building the panel needs npm: install it (Debian: apt install npm)")
    endif()
    set(scope --omit=dev)
    if(EXISTS ${ROOT}/node_modules/typescript)
        set(scope --include=dev)
    endif()
    execute_process(COMMAND ${NPM} ci ${scope} --no-audit --no-fund
        WORKING_DIRECTORY ${ROOT} COMMAND_ERROR_IS_FATAL ANY)
endif()

# The editor is fetched when it is opened. What both it and the panel use goes to shared.js.
set(editor editor=editor/main.tsx editing=editor/editing.css --splitting --chunk-names=shared
    --loader:.fs=text)
execute_process(
    COMMAND ${ROOT}/node_modules/.bin/esbuild panel=main.tsx index.html icon.svg icon.png
            ${editor}
            --bundle --minify --format=esm --target=es2022,safari16 --log-level=warning
            --loader:.html=copy --loader:.svg=copy --loader:.png=copy --outdir=${OUT}
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/src COMMAND_ERROR_IS_FATAL ANY)
# esbuild leaves alone a file whose content has not changed, which would look out of date for ever.
file(TOUCH ${OUT}/index.html ${OUT}/panel.js ${OUT}/panel.css ${OUT}/icon.svg ${OUT}/icon.png)
file(TOUCH ${OUT}/shared.js ${OUT}/editor.js ${OUT}/editing.css)
