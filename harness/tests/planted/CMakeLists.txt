reprise_add_headless(planted-headless GAMES planted)
target_sources(planted-headless PRIVATE planted.c)
