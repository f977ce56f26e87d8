// All that the rules of a game need.
#ifndef REPRISE_REPRISE_H
#define REPRISE_REPRISE_H

#include <reprise/audit.h>
#include <reprise/body.h>
#include <reprise/endings.h>
#include <reprise/event.h>
#include <reprise/fighter.h>
#include <reprise/graph.h>
#include <reprise/looks.h>
#include <reprise/path.h>
#include <reprise/players.h>
#include <reprise/stock.h>
#include <reprise/volume.h>

#endif
