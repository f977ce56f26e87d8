// The harness of the bundled games, with each one's rules raised by one and nothing else changed.
#include <reprise/harness.h>
#include <reprise/product.h>

#include "games.h"

#define DECLARE(id) extern const rp_game id##_game;
#define COPY(id) id##_game,
GAMES(DECLARE)

int main(int argc, char **argv) {
    rp_game copies[] = {GAMES(COPY)};
    const rp_game *games[sizeof copies / sizeof *copies + 1] = {0};
    for (size_t i = 0; i < sizeof copies / sizeof *copies; i++) {
        copies[i].rules++;
        games[i] = &copies[i];
    }
    rp_set_product("reprise");
    return rp_harness_main(argc, argv, games);
}
