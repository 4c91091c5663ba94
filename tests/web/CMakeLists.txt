# `make test` builds the site and installs the npm packages first.
discade_check(web
    COMMAND ${CMAKE_COMMAND} -E env DISCADE=$<TARGET_FILE:discade> node ${CMAKE_CURRENT_SOURCE_DIR}/all.mjs
    LABELS slow unsanitized)
