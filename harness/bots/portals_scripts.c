#include "portals_scripts.h"

// clang-format off
static const portals_step induction[] = {
    {LOOK, 875, -625, 80}, {LISTEN}, {WALK, 300, 150}, {ENTER}, {WALK, 1050, -50}, {LISTEN},
    {ORANGE, 375, 0, 560, .detour = true}, {BLUE, 1375, 625, 64, .detour = true},
    {ENTER, .detour = true}, {LAND, .detour = true}, {WALK, 1050, -80, .detour = true},
    {ORANGE, 1850, -375, 520}, {BLUE, 1375, 625, 64}, {WALK, 1300, 200}, {ENTER}, {LAND},
    {WALK, 2125, 450}, {LISTEN}, {ORANGE, 2375, 1440, 440}, {BLUE, 2375, 450, 440}, {ENTER},
    {WALK, 2125, 1450}, {AWAIT, 2125, 1640, 475}, {WALK, 2125, 1770}, {DONE}};

static const portals_step weighing[] = {
    {LISTEN}, {TAKE, 500, 200, 24}, {WALK, 500, -100}, {PUT, 750, -250}, {AWAIT, 1015, 0, 100},
    {BLUE, 625, -500, 64}, {WALK, 850, 0}, {WALK, 1300, 0}, {LISTEN}, {ORANGE, 1625, -625, 64},
    {WALK, 1625, -400}, {ENTER, 1}, {TAKE, 750, -250, 24}, {WALK, 625, -300}, {ENTER},
    {PUT, 1875, -375}, {BLUE, 1375, -625, 64}, {ORANGE, 1125, 480, 600, .detour = true},
    {WALK, 1375, -350, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, 1700, -375, .detour = true}, {ORANGE, 1700, 1000, 520}, {ENTER}, {LAND},
    {TAKE, 1875, 800, 399}, {WALK, 1800, 250}, {PUT, 2000, 250}, {WALK, 2050, 0}, {LOCKS, 0},
    {WALK, 2395, 0}, {DONE}};

static const portals_step enquiries[] = {
    {LISTEN}, {WALK, 500, 200}, {BLUE, 450, 375, 64}, {ORANGE, 375, -625, 345, .detour = true},
    {ENTER, .detour = true}, {LAND, .detour = true}, {ENTER, 1, .detour = true},
    {WALK, 500, 200, .detour = true}, {ORANGE, 1000, -625, 64}, {ENTER}, {WALK, 1000, 0}, {LISTEN},
    {WALK, 1125, 450}, {ORANGE, 1375, 0, 875}, {BLUE, 1125, 750, 0}, {LOCKS, 1},
    {BLUE, 875, 625, 64}, {ENTER}, {LAND}, {WALK, 1440, -90}, {ORANGE, 2000, 375, 150},
    {BLUE, 1625, -750, 250}, {LOOK, 1900, 375, 50}, {WALK, 1700, 100}, {TAKE, 1880, 375, 24},
    {PUT, 1800, -375}, {WALK, 1850, 0}, {LOCKS, 0}, {WALK, 2145, 0}, {DONE}};

static const portals_step momentum[] = {
    {LISTEN}, {ORANGE, 0, 0, 800}, {ORANGE, 0, 250, 875, .detour = true}, {WALK, 485, 0},
    {BLUE, 900, 0, 0}, {WALK, 300, 0}, {DROP, 900, 0}, {LAND}, {LISTEN}, {WALK, 2000, 200},
    {WALK, 2000, 800}, {LOOK, 1200, 1000, 200}, {LISTEN}, {WALK, 2062, 880}, {WALK, 2062, 992},
    {BLUE, 2062, 1290, -500}, {ORANGE, 2375, 800, 750}, {WALK, 2062, 800}, {DROP, 2062, 1290},
    {LAND}, {WALK, 550, 1000}, {AWAIT, 360, 1000, 350}, {WALK, 230, 1000}, {DONE}};

static const portals_step deliveries[] = {
    {LOOK, 375, 500, 225}, {LISTEN}, {ORANGE, 150, 300, 625, .detour = true},
    {BLUE, 125, -500, 64, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, 130, -100, .detour = true}, {WALK, 250, -150}, {ORANGE, 750, 250, 625},
    {BLUE, 375, -500, 225}, {AWAIT, 750, 250, 0}, {WALK, 850, -125}, {WALK, 1300, -125},
    {LOOK, 1750, 0, 225}, {LISTEN}, {BLUE, 1375, 625, 64}, {ORANGE, 2480, -625, 500},
    {TAKE, 1450, 375, 24}, {ENTER}, {LAND}, {PUT, 2625, -375}, {WALK, 2200, -400},
    {WALK, 1300, -125}, {ORANGE, 1750, -625, 225}, {WALK, 1150, -80}, {BLUE, 375, -500, 225},
    {WALK, 1750, 350}, {AWAIT, 1750, 875, 225}, {WALK, 2250, 125}, {WALK, 2520, 125}, {DONE}};

static const portals_step customs[] = {
    {LOOK, 937, 250, 100}, {LISTEN}, {WALK, 500, -250}, {ORANGE, 1500, -250, 350},
    {BLUE, 500, -500, 64}, {TAKE, 400, 250, 24}, {ENTER}, {LAND}, {WALK, 1350, 250},
    {LOOK, 1500, 500, 150}, {LISTEN}, {ORANGE, 1000, 500, 740}, {BLUE, 1250, 875, 64}, {ENTER},
    {LAND}, {PUT, 1950, 700}, {WALK, 1700, 500}, {WALK, 1300, 300}, {ORANGE, 1125, -875, 540},
    {BLUE, 1250, 875, 64}, {ENTER}, {LAND}, {TAKE, 1375, -750, 399}, {WALK, 1300, -300},
    {WALK, 1350, 250}, {ORANGE, 1000, 500, 740}, {ORANGE, 1000, 750, 740, .detour = true}, {ENTER},
    {LAND}, {PUT, 1950, 300}, {WALK, 2050, 500}, {LOCKS, 0}, {WALK, 2395, 500}, {DONE}};

static const portals_step airmail[] = {
    {LISTEN}, {WALK, 1000, -300}, {ORANGE, 290, -625, 780}, {BLUE, 1000, -625, 64}, {ENTER}, {LAND},
    {WALK, 250, -300}, {WALK, 365, -300, .detour = true}, {BLUE, 800, -300, 0, .detour = true},
    {WALK, 300, 450, .detour = true}, {WALK, 368, 450, .detour = true},
    {ORANGE, 550, 450, 0, .detour = true}, {WALK, 200, -300, .detour = true},
    {DROP, 800, -300, .detour = true}, {CLOSE, .detour = true}, {LAND, .detour = true},
    {WALK, 480, -300, .detour = true}, {WALK, 1000, -300, .detour = true},
    {ORANGE, 290, -625, 780, .detour = true}, {BLUE, 1000, -625, 64, .detour = true},
    {ENTER, .detour = true}, {LAND, .detour = true}, {WALK, 250, -300, .detour = true},
    {WALK, 365, -300}, {ORANGE, 696, 0, 71}, {BLUE, 800, -300, 0}, {WALK, 200, -300},
    {DROP, 800, -300}, {LAND}, {LISTEN}, {TAKE, 2100, 150, 524}, {WALK, 1850, -100},
    {WALK, 1300, -100}, {WALK, 1050, -300}, {ORANGE, 290, -625, 780}, {BLUE, 1000, -625, 64},
    {ENTER}, {LAND}, {WALK, 250, 375}, {WALK, 365, 375}, {ORANGE, 875, 425, 62}, {WALK, 250, -300},
    {WALK, 365, -300}, {BLUE, 800, -300, 0}, {WALK, 200, -300}, {DROP, 800, -300}, {LAND},
    {PUT, 750, 1600}, {WALK, 875, 1750}, {LOCKS, 0}, {WALK, 875, 2020}, {DONE}};

static const portals_step daylight[] = {
    {LISTEN}, {BLUE, 750, -500, 64, .detour = true}, {ORANGE, 625, 625, 350, .detour = true},
    {ENTER, .detour = true}, {LAND, .detour = true}, {WALK, 700, -200, .detour = true},
    {BLUE, 375, -500, 62}, {ORANGE, 1000, 125, 62}, {AWAIT, 0, 125, 56}, {WALK, 850, -250},
    {WALK, 1250, -250}, {LOOK, 1750, 500, 625}, {LISTEN}, {TAKE, 1375, -500, 24},
    {WALK, 1500, -300}, {ORANGE, 2150, 500, 560}, {BLUE, 1625, -750, 64}, {ENTER}, {LAND},
    {PUT, 2200, -20}, {WALK, 2030, -200}, {BLUE, 1375, -750, 62}, {ORANGE, 1750, -750, 650},
    {AWAIT, 1750, 500, 625}, {WALK, 2250, -250}, {WALK, 2650, -250}, {LOOK, 3250, 0, 375}, {LISTEN},
    {WALK, 2900, 100}, {ORANGE, 2750, -750, 470}, {BLUE, 3000, 420, 375}, {TAKE, 2750, -640, 399},
    {PUT, 3300, -550}, {WALK, 3100, -300}, {BLUE, 3000, -750, 437}, {ORANGE, 3250, 0, 1000},
    {AWAIT, 3250, 0, 375}, {WALK, 3350, -250}, {WALK, 3645, -250}, {DONE}};

static const portals_step reflections[] = {
    {LISTEN}, {TAKE, 600, 0, 24}, {WALK, 150, -250}, {WALK, 292, -250}, {AIM, 875, -250},
    {AWAIT, 875, -250, 56}, {WALK, 300, -100}, {WALK, 750, 125}, {WALK, 1150, 125}, {LISTEN},
    {ORANGE, 1000, -100, 600, .detour = true}, {BLUE, 2250, 100, 64, .detour = true},
    {WALK, 2000, 100, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, 1750, -450}, {ORANGE, 2250, 250, 100}, {BLUE, 1750, -750, 0}, {WALK, 1950, 150},
    {TAKE, 2130, 250, 24}, {WALK, 1150, -300}, {WALK, 1292, -300}, {AIM, 6000, -300},
    {WALK, 1200, 125}, {ORANGE, 0, 100, 64}, {BLUE, 1000, -150, 64}, {WALK, 1200, -150}, {ENTER},
    {TAKE, 375, -250, 24}, {WALK, 250, 100}, {ENTER, 1}, {WALK, 1600, -150}, {WALK, 1875, -520},
    {WALK, 1875, -382}, {AIM, 1875, 6000}, {BLUE, 1875, 625, 62}, {ORANGE, 1562, -625, 538},
    {AWAIT, 1562, 625, 500}, {WALK, 2100, -250}, {WALK, 2395, -250}, {DONE}};

static const portals_step ushers[] = {
    {LISTEN}, {ORANGE, 250, -500, 400}, {WALK, 300, 230}, {BLUE, 750, 250, 0},
    {LOOK, 250, -300, 100}, {LOCKS, 2}, {WALK, 500, 230}, {WALK, 520, -250}, {TAKE, 750, -330, 24},
    {WALK, 1050, -200}, {LOOK, 1250, 0, 64}, {LISTEN}, {WALK, 1150, 0}, {WALK, 2280, 0},
    {WALK, 2400, -180}, {WALK, 2590, -250}, {LISTEN}, {ORANGE, 2500, 0, 625}, {BLUE, 2750, -312, 0},
    {PUT, 2750, -312}, {LOOK, 2500, 0, 100}, {LOCKS, 1}, {WALK, 2600, -50}, {WALK, 3020, 0},
    {BLUE, 3125, 500, 62}, {ORANGE, 3125, -875, 62}, {AWAIT, 3125, -720, 56}, {WALK, 2800, 400},
    {WALK, 2850, 560}, {WALK, 2800, 700}, {LISTEN}, {BLUE, 3250, 875, 62}, {WALK, 2830, 640},
    {ORANGE, 2875, -500, 62}, {LOOK, 2875, 1250, 56}, {LOCKS, 0},
    {ORANGE, 3250, 1250, 380, .detour = true}, {WALK, 3000, 875, .detour = true},
    {ENTER, .detour = true}, {LAND, .detour = true}, {WALK, 2875, 750, .detour = true},
    {WALK, 2875, 400}, {WALK, 3100, 0}, {WALK, 3395, 0}, {DONE}};

static const portals_step closing[] = {
    {LISTEN}, {ORANGE, 1875, 250, 64}, {BLUE, 290, 250, 64}, {WALK, 240, -130}, {ENTER},
    {WALK, 1900, 0}, {WALK, 2250, 0}, {LISTEN}, {WALK, 2400, -250}, {BLUE, 2125, -250, 62},
    {ORANGE, 3375, 100, 600, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, 2400, -250, .detour = true}, {ORANGE, 2125, 375, 62}, {AWAIT, 3375, 375, 56},
    {ORANGE, 3000, 850, 520}, {ENTER}, {LAND}, {WALK, 2750, 850}, {ORANGE, 3000, -850, 440},
    {BLUE, 2500, 850, 440}, {ENTER}, {WALK, 2750, -1000}, {WALK, 2750, -1400},
    {LOOK, 2125, -2125, 625}, {LISTEN}, {TAKE, 3000, -1600, 399}, {WALK, 2500, -1500},
    {WALK, 2500, -1668}, {AIM, 2500, -8000}, {BLUE, 2500, -2500, 437}, {WALK, 2650, -1700},
    {WALK, 2750, -2150}, {ORANGE, 3000, -2500, 788}, {AWAIT, 3000, -1250, 750},
    {ORANGE, 3375, -2125, 663}, {AWAIT, 2125, -2125, 625}, {ORANGE, 2125, -1500, 788}, {LOCKS, 0},
    {WALK, 2750, -2645}, {DONE}};

static const portals_step gala[] = {
    {LISTEN}, {WALK, 375, 650}, {WALK, 375, -300}, {BLUE, 375, -750, 60},
    {ORANGE, 0, 190, 62, .detour = true}, {WALK, 375, 190, .detour = true},
    {WALK, 1500, 190, .detour = true}, {WALK, 375, 190, .detour = true},
    {WALK, 375, -300, .detour = true}, {ORANGE, 0, -560, 62}, {WALK, 375, -560}, {WALK, 1700, -560},
    {LISTEN}, {TAKE, 1870, -560, 24}, {WALK, 1700, -560}, {WALK, 375, -560},
    {ORANGE, 875, -750, 320}, {ENTER}, {WALK, 875, 1700}, {PUT, 875, 1900}, {WALK, 875, -900},
    {WALK, 375, -500}, {ORANGE, 0, 850, 450}, {ENTER}, {WALK, 1880, 850}, {LOCKS, 0},
    {WALK, 2145, 850}, {DONE}};

static const portals_step draught[] = {
    {LISTEN}, {BLUE, 500, 0, 750}, {ORANGE, 0, 250, 440}, {LOOK, 1625, 250, 400},
    {RIDE, 500, 0, 2000}, {DRIFT, 2720, 250, 440}, {SNATCH, 2850, 250, 440}, {WALK, 2750, -20},
    {LISTEN}, {WALK, 2650, 250}, {PUT, 2450, 250}, {WALK, 2650, 50}, {ORANGE, 2625, -250, 125},
    {RIDE, 2625, -250, 1000}, {WALK, 2200, -250, .detour = true},
    {RIDE, 2625, -250, 1100, .detour = true}, {WALK, 3100, -250}, {WALK, 3395, -250}, {DONE}};

static const portals_step ferry[] = {
    {LISTEN}, {BOARD, -127, 0, -498}, {WALK, -127, 0}, {RISE, 0, 0, 40}, {WALK, 300, 0}, {LISTEN},
    {BLUE, 600, -500, 64, .detour = true}, {ORANGE, -625, 0, 340, .detour = true},
    {WALK, 600, -250, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, -420, 0, .detour = true}, {BOARD, -127, 0, -498, .detour = true},
    {WALK, -127, 0, .detour = true}, {RISE, 0, 0, 40, .detour = true},
    {WALK, 300, 0, .detour = true}, {WALK, 860, 70}, {BLUE, 250, -500, 62},
    {ORANGE, 500, -500, 426}, {DRIFT, 1830, 70, 64}, {BLUE, 2125, -375, 250},
    {ORANGE, 2250, 375, 500}, {SNATCH, 2562, 180, 24}, {DRIFT, 2880, 70, 64}, {WALK, 3080, 70},
    {PUT, 3250, 220}, {WALK, 3170, -250}, {BOARD, 3373, -250, 2}, {WALK, 3373, -250},
    {RISE, 0, 0, 420}, {WALK, 3620, -187}, {AWAIT, 3765, -187, 475}, {WALK, 3895, -187}, {DONE}};

static const portals_step circulation[] = {
    {LISTEN}, {WALK, 1200, 100, .detour = true}, {ORANGE, 1375, 875, 490, .detour = true},
    {WALK, 375, 450, .detour = true}, {BLUE, 375, 750, 64, .detour = true}, {ENTER, .detour = true},
    {LAND, .detour = true}, {WALK, 250, 200, .detour = true}, {ORANGE, 875, 750, 250},
    {BLUE, 625, -750, 250}, {LOOK, 800, -500, 250}, {PELLET, 700}, {BLUE, 875, -750, 250},
    {WALK, 600, 200}, {LOOK, 875, 0, 250}, {PELLET, 2500}, {ORANGE, 0, 0, 500}, {AWAIT, 1875, 0, 500},
    {WALK, 1100, 200}, {WALK, 1600, -375}, {WALK, 2000, -375}, {LISTEN}, {ORANGE, 2500, -437, 0},
    {BLUE, 2250, -437, 0}, {DROP, 2250, -437}, {RISE, 0, 0, 900}, {WALK, 2800, -437},
    {AWAIT, 3015, -437, 1350}, {WALK, 3145, -437}, {DONE}};

static const portals_step certificate[] = {
    {LISTEN}, {ORANGE, 1500, -100, 930, .detour = true}, {WALK, 750, -450, .detour = true},
    {BLUE, 750, -750, 64, .detour = true}, {ENTER, .detour = true}, {LAND, .detour = true},
    {WALK, 437, -600}, {WALK, 437, -1000}, {WALK, 900, -1000}, {ORANGE, 920, -1750, 345},
    {BLUE, 750, -875, 64}, {ENTER}, {LAND}, {TAKE, 800, -1600, 274}, {WALK, 900, -1450},
    {WALK, 900, -1332}, {AIM, 900, 6000}, {BLUE, 900, -875, 62}, {WALK, 437, -1000},
    {WALK, 437, -600}, {WALK, 750, -300}, {ORANGE, 1060, -750, 62}, {AWAIT, 1060, 2100, 56},
    {ORANGE, 1500, -375, 788}, {AWAIT, 0, -375, 750}, {BLUE, 1500, 375, 60},
    {ORANGE, 750, -750, 62}, {WALK, 750, 2050}, {TAKE, 550, 2125, 24}, {WALK, 750, 2050},
    {WALK, 750, 600}, {PUT, 1125, -375}, {WALK, 750, 0}, {ORANGE, 1500, 0, 1000},
    {BLUE, 625, -750, 875}, {LOOK, 1500, 0, 200}, {LOCKS, 0}, {WALK, 1500, 0}, {WALK, 2200, 0},
    {LISTEN}, {WALK, 3770, 0}, {DONE}};
// clang-format on

static const portals_step classic_induction[] = {{LOOK, 640, -490, 80},
                                                 {LISTEN},
                                                 {WALK, 250, 250},
                                                 {WALK, 250, 600},
                                                 {WALK, 740, -50},
                                                 {ORANGE, 1300, -492, 460},
                                                 {LISTEN},
                                                 {BLUE, 1000, 492, 64},
                                                 {WALK, 1000, 150},
                                                 {WALK, 1000, 600},
                                                 {WALK, 1300, 0},
                                                 {LOOK, 1600, 0, 380},
                                                 {LOCKS, 0},
                                                 {WALK, 1650, 0},
                                                 {DONE}};
static const portals_step classic_deliveries[] = {{WALK, 220, -150},
                                                  {BLUE, 375, -492, 190},
                                                  {ORANGE, 750, 250, 601},
                                                  {LOOK, 750, 250, 150},
                                                  {LOCKS, 1},
                                                  {LISTEN},
                                                  {WALK, 1000, -250},
                                                  {WALK, 800, -120},
                                                  {ORANGE, 1125, -492, 190},
                                                  {LOOK, 1125, 200, 170},
                                                  {LOCKS, 0},
                                                  {WALK, 1400, -100},
                                                  {WALK, 1480, 0},
                                                  {WALK, 1650, 0},
                                                  {DONE}};
static const portals_step classic_momentum[] = {{LISTEN},
                                                {WALK, 385, -100},
                                                {ORANGE, 8, 0, 850},
                                                {BLUE, 760, -100, 4},
                                                {WALK, 250, -100},
                                                {DROP, 760, -100},
                                                {LAND},
                                                {LOOK, 2300, 0, 330},
                                                {LOCKS, 0},
                                                {WALK, 2400, 0},
                                                {DONE}};
static const portals_step classic_ushers[] = {{LISTEN},
                                              {WALK, 330, 230},
                                              {ORANGE, 1125, -250, 601},
                                              {BLUE, 750, 250, 4},
                                              {LOOK, 1125, -250, 150},
                                              {LOCKS, 1},
                                              {WALK, 500, 100},
                                              {WALK, 1250, 0},
                                              {WALK, 1420, -100},
                                              {BLUE, 1500, -492, 64},
                                              {WALK, 1425, 20},
                                              {ORANGE, 1500, 492, 64},
                                              {LOOK, 1490, 380, 70},
                                              {LOCKS, 0},
                                              {WALK, 1700, 0},
                                              {WALK, 1900, 0},
                                              {DONE}};
static const portals_step classic_circulation[] = {{LISTEN},
                                                   {ORANGE, 875, 742, 250},
                                                   {BLUE, 625, -742, 250},
                                                   {PELLET, 700},
                                                   {BLUE, 875, -742, 250},
                                                   {WALK, 600, 200},
                                                   {PELLET, 2900},
                                                   {ORANGE, 8, 0, 500},
                                                   {LOOK, 1700, 0, 400},
                                                   {LOCKS, 0},
                                                   {WALK, 1000, 150},
                                                   {WALK, 1700, 0},
                                                   {WALK, 1900, 0},
                                                   {DONE}};
static const portals_step classic_certificate[] = {{LISTEN},
                                                   {WALK, 380, 570},
                                                   {WALK, 900, 570},
                                                   {WALK, 1030, -200},
                                                   {ORANGE, 854, -300, 89},
                                                   {WALK, 1000, 200},
                                                   {BLUE, 760, 100, 4},
                                                   {WALK, 900, 570},
                                                   {CLIMB, 300, 570, 560},
                                                   {WALK, 250, 100},
                                                   {DROP, 760, 100},
                                                   {LAND},
                                                   {WALK, 2700, -150},
                                                   {WALK, 2420, 420},
                                                   {ORANGE, 2600, 250, 1226},
                                                   {BLUE, 2250, 375, 504},
                                                   {LOOK, 2600, 250, 620},
                                                   {LOCKS, 1},
                                                   {WALK, 2400, 100},
                                                   {BLUE, 2375, -617, 875},
                                                   {ORANGE, 2742, 0, 1000},
                                                   {LOOK, 1000, 0, 950},
                                                   {LOCKS, 0},
                                                   {WALK, 2700, 0},
                                                   {WALK, 2900, 0},
                                                   {DONE}};

const portals_step *portals_script(rp_name level, bool has_halls) {
    static const struct {
        const char *level;
        const portals_step *steps, *classic;
    } scripts[] = {{"induction", induction, classic_induction},
                   {"weighing", weighing},
                   {"enquiries", enquiries},
                   {"momentum", momentum, classic_momentum},
                   {"deliveries", deliveries, classic_deliveries},
                   {"customs", customs},
                   {"airmail", airmail},
                   {"daylight", daylight},
                   {"reflections", reflections},
                   {"ushers", ushers, classic_ushers},
                   {"closing", closing},
                   {"gala", gala},
                   {"draught", draught},
                   {"ferry", ferry},
                   {"circulation", circulation, classic_circulation},
                   {"certificate", certificate, classic_certificate}};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        if (level == rp_name_of(scripts[i].level)) {
            return has_halls ? scripts[i].steps : scripts[i].classic;
        }
    }
    return NULL;
}
