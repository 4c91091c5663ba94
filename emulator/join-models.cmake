# Joins the C# files named in MODELS into the C string `emulator_models`, in the file OUTPUT.
foreach(model ${MODELS})
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${model} text)
    string(APPEND joined "#line 1 \"emulator/${model}\"\n${text}")
endforeach()
string(HEX "${joined}" hex)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
file(WRITE ${OUTPUT} "const char emulator_models[] = {${bytes}0};\n")
