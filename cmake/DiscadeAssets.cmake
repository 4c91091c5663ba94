# Turns pictures, maps, sounds and fonts into const C data at build time.
#
#   discade_assets(game_pong NAME pong
#       SPRITE ball   art/ball.svg  WIDTH 12            const sprite_t pong_ball
#       SPRITE ship   art/ship.svg  WIDTH 24 TURNS 32   const sprite_t pong_ship[32]
#       SPRITE blast  art/blast.png FRAMES 6            const sprite_t pong_blast[6]
#       SPRITE gear   art/gear.svg  HEIGHT 16 STENCIL   a shape only, for gfx_stencil
#       SOUND  bounce bounce.wav                        const sound_t pong_bounce
#       MAP    court  court.tmx                         const map_level_t pong_court
#       MUSIC  theme  theme.mod                         const music_t pong_theme
#       DATA   words  words.txt                         const uint8_t pong_words[its size]
#       FONT   score  Score.ttf     SIZE 20)            const font_t pong_score
#
# The target, and whatever links it, can then #include "pong_assets.h". Call it in the folder that
# made the target; files are relative to that folder.
#
# SPRITE takes SVG or PNG. WIDTH and HEIGHT are of one frame; give one, and the other follows.
# FRAME_SIZE 16x24 cuts a sheet into frames of that size; FRAMES n cuts it into n frames in all,
# side by side or in ROWS r. TURNS n makes n pictures, turned clockwise from the one drawn, each a
# square about the same centre that is big enough for all.
# docs/making-games/graphics.md has the whole reference.
include_guard(GLOBAL)

# Defines the target discade-assets, once. The tool runs on this machine, whatever the build is for.
function(discade_asset_tool)
    if(TARGET discade-assets)
        return()
    endif()
    # A cross build may be lent that of another build.
    if(DISCADE_ASSET_TOOL AND CMAKE_CROSSCOMPILING)
        set_property(GLOBAL PROPERTY DISCADE_ASSET_TOOL ${DISCADE_ASSET_TOOL})
        add_custom_target(discade-assets)
        return()
    endif()
    set(tool ${CMAKE_BINARY_DIR}/discade-assets)
    set_property(GLOBAL PROPERTY DISCADE_ASSET_TOOL ${tool})
    file(GLOB sources CONFIGURE_DEPENDS ${DISCADE_ROOT}/tools/assets/*.c)
    list(APPEND sources ${DISCADE_ROOT}/kit/gfx/font.c ${DISCADE_ROOT}/kit/base/text.c
        ${DISCADE_ROOT}/kit/audio/adpcm.c)

    find_program(DISCADE_HOST_PKG_CONFIG pkg-config REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    foreach(kind cflags libs)
        execute_process(COMMAND ${DISCADE_HOST_PKG_CONFIG} --${kind} freetype2 harfbuzz
            glib-2.0 jansson libxml-2.0 libzstd zlib sndfile libxmp
            OUTPUT_VARIABLE words OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        separate_arguments(${kind} UNIX_COMMAND "${words}")
    endforeach()
    list(TRANSFORM cflags REPLACE "^-I" "-isystem")

    if(CMAKE_CROSSCOMPILING)
        find_program(DISCADE_HOST_CC NAMES cc gcc clang REQUIRED NO_CMAKE_FIND_ROOT_PATH)
        file(GLOB headers ${DISCADE_ROOT}/tools/assets/*.h ${DISCADE_ROOT}/kit/gfx/*_format.h
            ${DISCADE_ROOT}/kit/audio/*.h)
        add_custom_command(OUTPUT ${tool}
            COMMAND ${DISCADE_HOST_CC} -std=c11 -O1 -D_DEFAULT_SOURCE
                "-DDISCADE_VERSION=\"${Discade_VERSION}\"" -I${DISCADE_ROOT} ${cflags} ${sources}
                ${libs} -lm -o ${tool}
            DEPENDS ${sources} ${headers} COMMENT "Building the asset tool" VERBATIM)
        add_custom_target(discade-assets DEPENDS ${tool})
    else()
        discade_program(discade-assets SOURCES ${sources} LIBRARIES ${libs} m)
        target_compile_options(discade-assets PRIVATE ${cflags})
    endif()
endfunction()

function(discade_assets target keyword prefix)
    if(NOT keyword STREQUAL "NAME")
        message(FATAL_ERROR "Write discade_assets(${target} NAME <prefix> ...)")
    endif()
    set(kinds "^(SPRITE|SOUND|MUSIC|FONT|MAP|DATA)$")
    set(words ${ARGN})
    set(files)
    while(words)
        list(POP_FRONT words word)
        if(word MATCHES "${kinds}")
            list(POP_FRONT words name file)
            if(NOT DEFINED file OR file MATCHES "${kinds}")
                message(FATAL_ERROR "${word} ${name}: needs a name and a file")
            endif()
            cmake_path(ABSOLUTE_PATH file)
            get_source_file_property(is_generated ${file} GENERATED)
            if(NOT is_generated AND NOT EXISTS ${file})
                message(FATAL_ERROR "${word} ${name}: there is no file ${file}")
            endif()
            list(APPEND files ${file})
        endif()
    endwhile()

    discade_asset_tool()
    get_property(tool GLOBAL PROPERTY DISCADE_ASSET_TOOL)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
    set(outputs ${folder}/${prefix}_assets.c ${folder}/${prefix}_assets.h)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${outputs}
        COMMAND ${tool} ${folder} NAME ${prefix} ${ARGN}
        DEPENDS discade-assets ${tool} ${files} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPFILE ${folder}/${prefix}_assets.d COMMENT "Converting the assets of ${prefix}" VERBATIM)
    target_sources(${target} PRIVATE ${outputs})
    target_include_directories(${target} SYSTEM PUBLIC ${folder})
endfunction()
