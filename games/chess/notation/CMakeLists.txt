# jsmn is one header. It is copied so that cross builds see it without the host's other headers.
find_file(JSMN_HEADER jsmn.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${JSMN_HEADER} include/jsmn.h COPYONLY)

discade_library(chess_notation
    SOURCES card_reader.c decoder.c game_txt.c jsmn.c languages.c pgn_games.c pgn_moves.c pgn_prose.c
        pgn_tag.c pgn_word.c pgn_writer.c reader.c san.c tags.c
    LIBRARIES chess_rules kit_base kit_storage)
target_include_directories(chess_notation SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
# Another game in the same image may have a jsmn of its own.
target_compile_definitions(chess_notation PRIVATE jsmn_init=chess_jsmn_init jsmn_parse=chess_jsmn_parse)
