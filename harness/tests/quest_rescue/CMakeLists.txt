file(GLOB quest_bot_sources CONFIGURE_DEPENDS ../../bots/quest*.c)
add_executable(quest-rescue rescue.c ${quest_bot_sources})
target_include_directories(quest-rescue PRIVATE ../../bots)
target_link_libraries(quest-rescue PRIVATE reprise_games reprise_host)
