// What must hold all over Hull Down's own ground.
#include "support/doubles.h"
#include "tanks/mission.h"

// Classic's three, and then the second edition's six.
enum { CLASSIC = 3, MISSIONS = 9 };
static const char *const missions[MISSIONS] = {"downs", "dunes", "keep", "downs", "dunes",
                                               "fen",   "gorge", "moor", "keep"};

static rp_setup mission_setup(int number, uint64_t seed) {
    rp_setup setup = setup_of(&tanks_game, missions[number], seed);
    setup.rules = number < CLASSIC ? 1 : 2;
    return setup;
}

static rp_world *made_safe(rp_world *world) {
    RP_GET(world, rp_health, tanks_player(world))->exposure = 0;
    RP_EACH (ward, world, tanks_ward) {
        RP_GET(world, rp_health, ward)->exposure = 0;
    }
    return world;
}

static rp_world *safe_mission(int number, uint64_t seed) {
    return made_safe(start(mission_setup(number, seed)));
}

static void clear_the_ground(rp_world *world) {
    RP_EACH (actor, world, rp_volume) {
        if (actor != tanks_player(world)) {
            RP_GET(world, rp_volume, actor)->layers = 0;
        }
    }
}

TEST_ROWS(a_shell_comes_to_its_mark_in_the_time_that_was_planned, MISSIONS) {
    rp_world *world = safe_mission(row, 0);
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    RP_EACH (actor, world, tanks_gun) {
        for (int i = 0; i < 50; i++) {
            rp_vec2 mark =
                rp_vec2_add(rp_position(world, actor), any_point(random, RP_FIXED(400)).xy);
            tanks_shot shot = tanks_plan_shot(world, actor, mark);
            double seconds = shot.ticks / 60.0;
            triple end = plus(real_point(shot.muzzle), seconds, real_point(shot.velocity));
            end.z -= 360 * seconds * (seconds - 1 / 60.0) / 2;
            triple ground = real_point(RP_VEC3(mark.x, mark.y, tanks_ground(world, mark)));
            ASSERT(apart(end, ground) < 0.01, "it is out by %g", apart(end, ground));
        }
    }
}

TEST_ROWS(the_rim_keeps_a_tank_in_the_valley, MISSIONS) {
    rp_world *world = safe_mission(row, 0);
    clear_the_ground(world);
    rp_transform *tank = RP_GET(world, rp_transform, tanks_player(world));
    for (rp_angle way = 0; way < 16; way++) {
        tank->position.xy = rp_vec2_polar(way << 28, RP_FIXED(1100));
        tank->rotation = way << 28;
        hold(world, 1U << TANKS_UP, 600);
        rp_fixed out = rp_max(rp_abs(tank->position.x), rp_abs(tank->position.y));
        ASSERT(out < RP_FIXED(1600), "heading %u, it got to %g", way, real(out));
    }
}

static void assert_on_the_ground_and_out_of_things(const rp_world *world, rp_actor tank) {
    rp_vec3 at = rp_position_3d(world, tank);
    rp_solid core = rp_volume_solid(world, tank);
    // At the foot of a cliff it bridges the corner, with its middle in the air.
    rp_fixed above = at.z - tanks_height_aloft(world, tank) - tanks_ground(world, at.xy);
    ASSERT(above > -core.half.z && above < core.half.x, "tick %d: %g", rp_now(world), real(above));
    core.half = rp_vec3_scale(core.half, RP_ONE / 2);
    rp_actor found[2];
    int count = rp_find_volumes(world, &core, RP_GET(world, rp_volume, tank)->hits, found, 2);
    for (int i = 0; i < rp_min(count, 2); i++) {
        ASSERT(found[i] == tank, "tick %d: at %g, %g a %s is deep in a %s", rp_now(world),
               real(at.x), real(at.y), rp_text(world, RP_GET(world, rp_identity, tank)->kind),
               rp_text(world, RP_GET(world, rp_identity, found[i])->kind));
    }
}

TEST_ROWS(in_a_long_brawl_tanks_keep_out_of_things_and_every_shell_comes_down,
          18 + MISSIONS - CLASSIC) {
    rp_world *world = safe_mission(row < 18 ? row % CLASSIC : row - 18 + CLASSIC, (uint64_t)row);
    masher hands = masher_of((uint64_t)row);
    for (int tick = 0; tick < 6000; tick++) {
        rp_frame frame = *mash(&hands);
        frame.player[0].buttons &= tick % 900 < 600 ? ~(1U << TANKS_DOWN) : ~0U;
        rp_step(world, &frame);
        RP_EACH (tank, world, tanks_hull) {
            assert_on_the_ground_and_out_of_things(world, tank);
        }
        RP_EACH (shell, world, tanks_shell) {
            rp_vec3 at = rp_position_3d(world, shell);
            ASSERT(at.z >= tanks_ground(world, at.xy), "tick %d: a shell is under the ground",
                   tick);
        }
        rp_vec3 eye = rp_position_3d(world, rp_world_eye(world));
        ASSERT(eye.z > tanks_ground(world, eye.xy), "tick %d: so is the camera", tick);
    }
    ASSERT_NO_FAULT(world);
}

static void remove_all(rp_world *world, int slot) {
    RP_EACH_(actor, world, slot, RP_MARK_ACTIVE) {
        rp_destroy(world, actor);
    }
}

// Whether it gets near enough to shoot, or through the gate, in a minute; or in 90
// seconds, by the gorge's long way round.
static bool reaches_its_quarry(rp_world *world, rp_actor foe) {
    for (int tick = 0; tick < (RP_FIRST(world, tanks_lorry) != RP_NO_ACTOR ? 5400 : 3600); tick++) {
        step(world, 1);
        if (!RP_HAS(world, tanks_crew, foe)) {
            return RP_GET(world, tanks_gate, RP_FIRST(world, tanks_gate))->passed == 1;
        }
        // A boar has no shell, and a mender no need to come nearer than it keeps.
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, tanks_player(world)));
        rp_fixed near =
            rp_max(RP_HAS(world, tanks_mender, foe) ? RP_GET(world, tanks_crew, foe)->keeps : 0,
                   RP_FIXED(70));
        if (RP_GET(world, tanks_gun, foe)->fired_at > 0 ||
            (RP_GET(world, tanks_gun, foe)->reach == 0 && rp_vec2_shorter_than(way, near))) {
            return true;
        }
    }
    return false;
}

TEST_ROWS(every_tank_of_every_wave_finds_its_way, MISSIONS) {
    rp_setup setup = mission_setup(row, 0);
    const rp_content *content = load(&setup);
    const tanks_mission *mission = RP_LEVEL_DATA(create(content, &setup), tanks_mission);
    int tanks = 0;
    for (int wave = 0; wave < mission->wave_count; wave++) {
        for (int i = 0; i < mission->waves[wave].arrival_count; i++) {
            const tanks_arrival *arrival = &mission->waves[wave].arrivals[i];
            rp_world *world = made_safe(create(content, &setup));
            remove_all(world, tanks_crew_slot);
            RP_STATE(world, tanks_state)->wave = mission->wave_count;
            RP_STATE(world, tanks_state)->arrived = INT32_MAX;
            rp_actor foe = rp_spawn(world, rp_text(world, arrival->prefab), arrival->at);
            if (RP_HAS(world, tanks_crew, foe)) {
                RP_GET(world, rp_transform, foe)->rotation = arrival->rotation;
                RP_GET(world, tanks_crew, foe)->patience = 1;
                ASSERT(reaches_its_quarry(world, foe), "wave %d, arrival %d", wave, i);
                tanks++;
            }
        }
    }
    ck_assert_int_ge(tanks, 10);
}

TEST(a_tank_that_comes_down_on_something_slides_off_it) {
    put_file("own/flat.csv", "0,0\n0,0\n");
    put_json("own/drop.json",
             "{'terrain': {'heightmap': 'flat.csv'}, 'actors': [{'prefab': 'player'},"
             " {'prefab': 'barn', 'components': {'transform': {'x': 400}}}],"
             " 'waves': [{'arrivals': [{'prefab': 'raider', 'x': 0, 'y': 0, 'drives_in': true},"
             " {'prefab': 'brute', 'x': 400, 'y': 0}]}]}");
    rp_world *world = play(&tanks_game, "own/drop.json");
    step(world, 130);
    ck_assert_int_eq(RP_COUNT(world, tanks_parachute), 2);
    step(world, 300);
    ck_assert_int_eq(RP_COUNT(world, tanks_parachute), 0);
    RP_EACH (tank, world, tanks_hull) {
        assert_on_the_ground_and_out_of_things(world, tank);
    }
    ck_assert(rp_vec2_shorter_than(rp_position(world, tanks_player(world)), RP_ONE));
}

TEST(what_hides_the_tank_fades_and_comes_back) {
    put_json("own/yard.json",
             "{'terrain': {'heightmap': 'flat.csv'}, 'actors': [{'prefab': 'player'},"
             " {'prefab': 'tower', 'name': 'tower', 'components': {'transform': {'x': -120}}}]}");
    put_file("own/flat.csv", "0,0\n0,0\n");
    rp_world *world = play(&tanks_game, "own/yard.json");
    const rp_model *tower = RP_GET(world, rp_model, rp_find(world, "tower"));
    step(world, 15);
    ck_assert(tower->flags == RP_MODEL_BLENDED && (tower->tint & 255) < 128);
    hold(world, 1U << TANKS_UP, 100);
    ck_assert(tower->flags == 0 && tower->tint == 0xFFFFFFFFU);
}
