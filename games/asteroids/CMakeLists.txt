discade_add_game(asteroids SOURCES
    asteroids.c pilot.c scene.c scores.c sounds.c
    screens/initials.c screens/play.c screens/result.c screens/high_scores.c screens/title.c
    world/body.c world/collisions.c world/rocks.c world/saucer.c world/ship.c world/world.c)

discade_assets(game_asteroids NAME asteroids
    SPRITE icon             art/icon.svg      WIDTH 64
    SPRITE ship             art/ship.svg      WIDTH 32 TURNS 16 HALFWAY
    SPRITE rocket           art/rocket.svg    WIDTH 14 TURNS 16
    SPRITE rock_large_grey  art/rock_grey.svg WIDTH 50 HEIGHT 42
    SPRITE rock_large_rust  art/rock_rust.svg WIDTH 50 HEIGHT 42
    SPRITE rock_small_grey  art/rock_grey.svg WIDTH 27 HEIGHT 25
    SPRITE rock_small_rust  art/rock_rust.svg WIDTH 27 HEIGHT 25
    SPRITE rock_pebble_grey art/rock_grey.svg WIDTH 16 HEIGHT 14
    SPRITE rock_pebble_rust art/rock_rust.svg WIDTH 16 HEIGHT 14
    SPRITE saucer           art/saucer.svg    WIDTH 32
    SPRITE plasma           art/plasma.svg    WIDTH 10
    SPRITE earth            art/earth.svg     WIDTH 50
    SPRITE puff             art/puff.svg      WIDTH 20 FRAMES 10 STENCIL
    SPRITE shield           art/shield.svg    WIDTH 40 STENCIL
    SPRITE life             art/life.svg      WIDTH 14
    SPRITE star             art/star.svg      WIDTH 7)
