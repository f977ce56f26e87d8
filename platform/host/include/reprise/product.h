// Which product a program is part of: Reprise itself, or a game made with reprise_add_game. Product
// NAME has the programs bin/NAME and bin/NAME-headless, and its data in share/NAME.
#ifndef REPRISE_PRODUCT_H
#define REPRISE_PRODUCT_H

#include <reprise/content.h>

// The generated main sets it before all else. It is "reprise" until then.
void rp_set_product(const char *name);

// Reads regular files from the disk, for an rp_library: a test or a bot needs one to make a world.
rp_reader rp_disk_reader(void);

#endif
