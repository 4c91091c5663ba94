target_sources(game_chess PRIVATE fault.c pieces.c rights.c)
