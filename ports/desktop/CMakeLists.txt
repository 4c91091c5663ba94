add_subdirectory(console)

# A game's own project needs only the console.
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(battleship)
    add_subdirectory(cart)
    add_subdirectory(chess)
endif()
