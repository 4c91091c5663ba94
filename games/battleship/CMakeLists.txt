# The rules and the computer's gun, which need no screen.
discade_library(battleship_core
    SOURCES rules/cells.c rules/fleet.c rules/match.c rules/sighting.c records.c
        gun/aim.c gun/chart.c gun/gun.c gun/habits.c gun/study.c gun/survey.c
    LIBRARIES kit_base)

discade_add_game(battleship
    SOURCES battleship.c flow.c sounds.c
        screens/battle.c screens/battle_draw.c screens/cover.c screens/placing.c
        screens/result.c screens/screens.c screens/spoken.c screens/statistics.c screens/title.c
        screens/words.c
        view/blast.c view/sea.c view/seascape.c
    LIBRARIES battleship_core)

# The sizes of a cell, as in view/sea.h. Ships are drawn across, at the large size.
set(large 20)
set(small 9)
set(ships carrier battleship cruiser submarine destroyer)
set(lengths 5 4 3 3 2)
foreach(ship length IN ZIP_LISTS ships lengths)
    set(across art/${ship}.svg)
    set(down ${CMAKE_CURRENT_BINARY_DIR}/${ship}_down.svg)
    math(EXPR height "${length} * ${large}")
    file(READ ${across} drawing)
    file(CONFIGURE OUTPUT ${down} CONTENT
        "<svg xmlns='http://www.w3.org/2000/svg' width='${large}' height='${height}'>
        <g transform='translate(0 ${height}) rotate(-90)'>${drawing}</g></svg>")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${across})
    list(APPEND ship_sprites
        SPRITE ${ship} ${across} HEIGHT ${large}
        SPRITE ${ship}_down ${down} WIDTH ${large}
        SPRITE small_${ship} ${across} HEIGHT ${small}
        SPRITE small_${ship}_down ${down} WIDTH ${small})
endforeach()

discade_assets(game_battleship NAME battleship ${ship_sprites}
    SPRITE miss art/miss.svg WIDTH ${large}
    SPRITE hit art/hit.svg WIDTH ${large}
    SPRITE wreck art/wreck.svg WIDTH ${large}
    SPRITE small_miss art/miss.svg WIDTH ${small}
    SPRITE small_hit art/small_hit.svg WIDTH ${small}
    SPRITE small_wreck art/wreck.svg WIDTH ${small}
    SPRITE silhouette art/silhouette.svg STENCIL
    SPRITE icon art/icon.svg WIDTH 64)
