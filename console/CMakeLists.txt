# What tools outside a console need as well: the emulator's runner seeds saves and plays scripts.
discade_library(console_formats
    SOURCES axes.c backup.c calibration.c settings.c words.c
    LIBRARIES kit_base kit_storage)

discade_library(console_script
    SOURCES script/commands.c script/hands.c script/script.c
    LIBRARIES console_formats)

discade_library(console
    SOURCES console.c opening.c play.c recorder.c screen_reader.c senses.c serial_restore.c shell.c
        cart/card.c cart/install.c cart/owners.c cart/serial.c cart/shelf.c
        screens/axes.c screens/calibration.c screens/cartridges.c screens/help.c
        screens/installing.c screens/launcher.c screens/pause.c screens/screens.c
        screens/self_test.c screens/settings.c
    LIBRARIES cart_format console_formats kit)

discade_library(cart_flash SOURCES cart/flash/chain.c cart/flash/packing.c cart/flash/store.c
    LIBRARIES cart_format kit_storage)

discade_library(cart_sender SOURCES cart/sender.c LIBRARIES cart_format console_formats)
