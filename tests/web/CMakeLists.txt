# `make test` builds the site and installs the npm packages first.
function(web_test name file label)
    discade_check(${name} LABELS ${label} unsanitized COMMAND
        ${CMAKE_COMMAND} -E env DISCADE=$<TARGET_FILE:discade> node ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endfunction()

web_test(web all.mjs slow)
web_test(web_firefox firefox.mjs slow)
web_test(emulator_page emulated_board.mjs emulator)

# The longest test starts first, so that it does not run alone at the end.
set_tests_properties(web PROPERTIES COST 1000)
