set(art ${DISCADE_ROOT}/examples/carrot_run/assets)
find_file(sampler_font Inter-Bold.otf PATHS /usr/share/fonts/opentype/inter ${DISCADE_INTER_DIR}
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(sampler_assets
    SPRITE hare  ${art}/hare.svg FRAMES 2
    MAP    field ${art}/field.tmx
    MUSIC  trot  ${art}/trot.mod
    DATA   word  ${CMAKE_CURRENT_LIST_DIR}/word.txt
    FONT   own   ${sampler_font} SIZE 8)
