# The kit's five fonts (kit/gfx/font.h), made from the Inter package. See README.md for its licence.
find_path(DISCADE_INTER_DIR Inter-Medium.otf
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES opentype/inter rsms-inter-fonts inter
    DOC "The folder of Inter's .otf files (Debian: fonts-inter)"
    REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(inter ${DISCADE_INTER_DIR}/Inter)
# For people's names: what Windows-1252 adds to Latin-1, the other letters of Croatian, and Cyrillic.
string(CONCAT names "–’ŠšŽžŒœŸČčĆćĐđ"
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЂЈЉЊЋЏ"
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџ")
discade_assets(kit_gfx NAME font
    FONT small   ${inter}-Medium.otf   SIZE 11 LINE 14 LATIN1 EXTRA ${names}
    FONT body    ${inter}-Medium.otf   SIZE 13 LINE 17 LATIN1 EXTRA ${names}
    FONT bold    ${inter}-SemiBold.otf SIZE 14 LINE 18 EXTRA "·½×–°"
    FONT heading ${inter}-Bold.otf     SIZE 19 LINE 24 EXTRA "·½×–"
    FONT title   ${inter}-Bold.otf     SIZE 28 LINE 36 EXTRA "·½×–")
