# A game and its stored form, which need no screen.
discade_library(chess_match
    SOURCES match/match.c match/pgn.c match/stored.c match/words.c
    LIBRARIES chess_notation chess_engine)

discade_add_game(chess
    SOURCES autosave.c chess.c computer.c hand.c panel.c scene.c shelf.c sounds.c spoken.c study.c
        table.c tools.c
        card/export.c card/folder.c card/index.c
        screens/analysis.c screens/browser.c screens/errands.c screens/file.c screens/folder.c
        screens/games.c screens/offer.c screens/options.c screens/play.c screens/promotion.c
        screens/result.c screens/review.c screens/serial.c screens/setup.c screens/slots.c
        screens/title.c screens/writing.c
        view/arrow.c view/board.c view/graph.c view/layout.c view/sheet.c view/sidebar.c
    LIBRARIES chess_match chess_review chess_uci)

if(DISCADE_PORT STREQUAL "firmware" AND DISCADE_BOARD IN_LIST DISCADE_BOARDS)
    discade_board_get(${DISCADE_BOARD} SCREEN screen)
    list(GET screen 0 width)
    target_compile_definitions(game_chess PRIVATE CHESS_SCREEN_WIDTH=${width})
endif()

# The two sizes of a square are those of view/layout.h.
discade_assets(game_chess NAME chess
    SPRITE large_pieces art/pieces.svg FRAMES 12 HEIGHT 34
    SPRITE small_pieces art/pieces.svg FRAMES 12 HEIGHT 30
    SPRITE captives art/silhouettes.svg FRAMES 6 HEIGHT 15 STENCIL
    SPRITE statues art/silhouettes.svg FRAMES 6 HEIGHT 90 STENCIL
    SPRITE buttons art/buttons.svg FRAMES 12 STENCIL
    SPRITE coordinates art/coordinates.svg FRAMES 16 STENCIL
    SPRITE icon art/icon.svg WIDTH 64)

# Last, so that a folder can add its sources to the game.
discade_add_subfolders(.)
