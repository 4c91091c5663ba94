discade_add_game(wick
    SOURCES
        actors.c hands.c hero.c medals.c run.c scene.c sounds.c wick.c world.c
        screens/levels.c screens/play.c screens/result.c screens/title.c
    ASSETS
        SPRITE icon       art/icon.svg
        SPRITE cast       art/cast.png FRAME_SIZE 20x20
        MUSIC  day_tune   music/meadow.mod
        MUSIC  night_tune music/cave.mod
        MUSIC  storm_tune music/storm.mod
        MUSIC  fanfare    music/goal.mod
        MAP    meadow     levels/meadow.tmx
        MAP    wood       levels/wood.tmx
        MAP    pond       levels/pond.tmx
        MAP    cave       levels/cave.tmx
        MAP    moor       levels/moor.tmx
        MAP    ice        levels/ice.tmx
        MAP    chimneys   levels/chimneys.tmx
        MAP    skyway     levels/skyway.tmx
        MAP    summit     levels/summit.tmx)
