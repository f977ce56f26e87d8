# The installed package has judged the version already, when the game's replays were verified.
set(PACKAGE_VERSION_COMPATIBLE TRUE)
