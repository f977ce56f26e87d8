// The peer of pairs.c: the same boxes through Bullet's btDbvtBroadphase. `bullet COUNT equal|mixed`
// prints the median nanoseconds of a tick, under whichever of its settings is the quickest.
#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>

#include "swarm.h"

namespace {

constexpr int ROUNDS = 5;
constexpr int TICKS = 20;

btVector3 corner(const swarm_box &box, int side) {
    return btVector3(btScalar(box.at[0] + side * box.half[0]),
                     btScalar(box.at[1] + side * box.half[1]), btScalar(side * SWARM_ONE)) /
           SWARM_ONE;
}

double tick_time(uint32_t count, bool mixed, bool deferred, btScalar prediction) {
    std::vector<swarm_box> boxes(count);
    swarm_fill(boxes.data(), count, mixed);
    btDbvtBroadphase broadphase;
    broadphase.m_deferedcollide = deferred;
    broadphase.setVelocityPrediction(prediction);
    std::vector<btBroadphaseProxy *> proxies(count);
    for (uint32_t i = 0; i < count; i++) {
        proxies[i] = broadphase.createProxy(corner(boxes[i], -1), corner(boxes[i], 1),
                                            BOX_SHAPE_PROXYTYPE, nullptr, 1, 1, nullptr);
    }
    int32_t width = swarm_width(count);
    std::vector<double> times;
    // The first round lets the tree settle.
    for (int round = 0; round <= ROUNDS; round++) {
        std::clock_t start = std::clock();
        for (int tick = 0; tick < TICKS; tick++) {
            for (uint32_t i = 0; i < count; i++) {
                swarm_move(&boxes[i], width);
                broadphase.setAabb(proxies[i], corner(boxes[i], -1), corner(boxes[i], 1), nullptr);
            }
            broadphase.calculateOverlappingPairs(nullptr);
        }
        times.push_back(double(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / TICKS);
    }
    std::sort(times.begin() + 1, times.end());
    return times[1 + ROUNDS / 2];
}

} // namespace

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    auto count = uint32_t(std::strtoul(argv[1], nullptr, 10));
    bool mixed = std::strcmp(argv[2], "mixed") == 0;
    double best = INFINITY;
    for (bool deferred : {false, true}) {
        for (btScalar prediction : {0.0F, 2.0F, 4.0F, 8.0F}) {
            best = std::min(best, tick_time(count, mixed, deferred, prediction));
        }
    }
    std::printf("%.0f\n", best);
    return 0;
}
