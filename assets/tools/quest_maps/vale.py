"""The overworld: a village, woods to its north, a lake to its east, and a fort under the cliffs."""

from art.kit.noise import dice

from quest_maps.plan import Cell, Plan, area, border, oval, trail

ROADS: list[list[Cell]] = [
    [(7, 52), (27, 52), (27, 49), (48, 49), (48, 52), (60, 52)],
    [(17, 52), (17, 40), (20, 40), (20, 31), (13, 31), (13, 22)],
    [(20, 31), (27, 31), (27, 21), (52, 21), (52, 34)],
    [(48, 49), (48, 40), (52, 40), (52, 34), (79, 34), (79, 31)],
]


def sprinkle(plan: Plan, tile: str, cells: list[Cell], share: float, seed: int) -> None:
    random = dice(seed)
    plan.lay(tile, [cell for cell in cells if random.rand() < share], over=["grass"])


def lay_land(plan: Plan) -> None:
    river = [
        (41, -2),
        (41, 8),
        (37, 14),
        (37, 26),
        (40, 32),
        (39, 38),
        (35, 44),
        (35, 55),
        (38, 64),
    ]
    plan.lay("cliff", area(47, 0, 95, 4) + area(58, 0, 95, 7) + area(50, 0, 62, 5))
    plan.lay("cliff", area(56, 12, 61, 16) + area(58, 11, 63, 14) + area(44, 27, 48, 31))
    plan.show_faces("cliff", "cliff_face")
    plan.lay("water", [*trail(river, 4), *oval((75, 52), 15.5, 8.5), *oval((84, 47), 7.5, 5.5)])
    plan.lay("water", oval((26, 58), 3.5, 1.9) + oval((8, 35), 3.5, 2.5))
    plan.lay("grass", oval((77, 52), 7.5, 4.4))
    plan.lay("bridge", area(58, 52, 71, 53), over=["water"])
    for road in ROADS:
        plan.lay("bridge", list(trail(road, 2)), over=["water"])
        plan.lay("road", list(trail(road, 2)), over=["grass"])
    for inset in range(2):
        plan.lay("pine", border(inset, inset, 95 - inset, 63 - inset), over=["grass"])
    sprinkle(plan, "pine", border(2, 2, 93, 61), 0.45, 1)


def lay_village(plan: Plan) -> None:
    plan.lay("road", area(11, 51, 18, 55))
    for x, y in ((8, 49), (13, 47), (22, 49), (7, 57)):
        plan.lay("plot", area(x - 1, y - 1, x + 1, y + 1))
        plan.lay("house", [(x, y)])
    plan.lay("road", [(8, 51), (22, 51), (13, 49), (13, 50)])
    plan.lay("fence", area(11, 58, 20, 58) + area(4, 44, 15, 44) + area(20, 44, 26, 44))
    plan.lay("flowers", [*area(12, 57, 19, 57), (11, 49), (19, 50), (24, 51), (10, 50)])
    plan.lay("oak", [(4, 47), (26, 47), (20, 46), (4, 53), (22, 59), (10, 46)])
    plan.lay("bush", area(21, 55, 23, 56))
    plan.add("gem", (22, 55), (23, 56))
    plan.add("player", (16, 51))
    plan.notice(
        "elder",
        (15, 50),
        "Wick! The Snuffer has stolen our flame and hidden behind his fort. Its two keys are in "
        "the north woods and on the lake.",
    )
    plan.notice("beacon", (12, 50), "The village beacon. It is cold.")
    plan.notice("sign", (20, 54), "One cut fells a bush. Some of them hide things.")
    plan.notice("sign", (19, 43), "North: Whisper Woods. Tin soldiers take two hits.")
    plan.notice("sign", (31, 48), "East: Mirror Lake, and the road to the fort.")


def lay_woods(plan: Plan) -> None:
    glades = oval((13, 17), 7.5, 5.5) + oval((27, 9), 4.5, 3.5) + oval((21, 32), 5.5, 3.5)
    glades += [*trail([(18, 15), (22, 15), (22, 10), (25, 10)], 2)]
    glades += [cell for road in ROADS for cell in trail([(x - 1, y - 1) for x, y in road], 4)]
    woods = [cell for cell in area(2, 2, 34, 33) + oval((28, 36), 7.5, 5.5) if cell not in glades]
    sprinkle(plan, "oak", woods, 0.62, 2)
    sprinkle(plan, "pine", woods, 0.7, 3)
    plan.lay("bush", border(11, 13, 15, 17) + area(22, 12, 23, 13) + area(12, 26, 15, 26))
    plan.lay("flowers", border(12, 14, 14, 16) + border(27, 8, 29, 10))
    plan.hide("key", "field_chest", (13, 15))
    plan.hide("vessel", "field_chest", (28, 9))
    plan.add("heart", (11, 17), (15, 13), (14, 26))
    plan.add("gem", (15, 17), (11, 13), (22, 12))
    plan.patrol((9, 15), (17, 16))
    plan.patrol((24, 32), (13, 29))
    plan.patrol((13, 21), (8, 18))
    plan.add("slime", (20, 36), (16, 20), (25, 9), (28, 25))


def lay_lake(plan: Plan) -> None:
    plan.hide("key", "field_chest", (81, 52))
    plan.lay("rock", [(76, 51), (76, 52), (76, 53), (58, 49), (57, 56), (44, 55), (45, 56)])
    plan.lay("oak", [(79, 49), (74, 55), (82, 54)])
    plan.hide("heart", "bush", (73, 50), (51, 55))
    plan.hide("gem", "bush", (80, 55), (52, 55), (52, 56), (43, 46))
    plan.lay("bush", [(53, 55), (51, 56), (44, 46), (43, 45), (80, 52), (81, 51), (81, 53)])
    plan.patrol((73, 52), (79, 52))
    plan.patrol((43, 50), (56, 53))
    plan.add("slime", (31, 54), (46, 43), (54, 47), (58, 38), (56, 41), (74, 49), (46, 24))
    plan.notice("sign", (50, 48), "North: the fort. East: the island, where soldiers keep a key.")


def lay_fort(plan: Plan) -> None:
    plan.lay("road", area(78, 8, 80, 31) + area(70, 22, 88, 23), over=["grass"])
    plan.lay("fence", area(66, 8, 66, 29) + area(92, 8, 92, 29))
    plan.lay("fence", area(66, 29, 92, 29) + area(66, 16, 92, 16))
    plan.lay("gate", [(79, 29), (79, 16)])
    plan.lay("cave", [(79, 7)])
    for x, y in ((70, 19), (88, 19), (71, 11)):
        plan.lay("plot", area(x - 1, y - 1, x + 1, y + 1))
        plan.lay("house", [(x, y)])
    plan.lay("rock", [(75, 25), (76, 25), (83, 20), (83, 19), (77, 8), (81, 8), (85, 12)])
    plan.lay("oak", [(68, 14), (90, 14), (84, 9), (68, 24), (90, 24), (75, 9)])
    plan.lay("flowers", area(77, 9, 77, 15) + area(81, 9, 81, 15))
    plan.hide("heart", "bush", (68, 27), (90, 27), (89, 10), (75, 31))
    plan.hide("gem", "bush", (69, 27), (89, 27), (90, 10), (74, 31), (55, 19), (64, 9))
    plan.patrol((70, 23), (88, 22))
    plan.patrol((85, 26), (74, 19))
    plan.patrol((74, 12), (87, 12))
    plan.patrol((56, 34), (76, 35))
    plan.patrol((43, 21), (53, 30))
    plan.notice("sign", (82, 31), "KEEP OUT. Two gates, two locks. By order of the Snuffer.")


def lay_out() -> Plan:
    plan = Plan(96, 64, "grass")
    for part in (lay_land, lay_village, lay_woods, lay_lake, lay_fort):
        part(plan)
    taken = {(int(thing[1]), int(thing[2])) for thing in plan.objects}
    groves = [((58, 27), 4.5), ((66, 39), 3.5), ((47, 12), 4.5), ((50, 60), 3.5), ((89, 37), 4.5)]
    for seed, (centre, size) in enumerate([*groves, ((30, 43), 2.5), ((44, 37), 2.5)]):
        grove = [cell for cell in oval(centre, size + 1, size - 1) if cell not in taken]
        sprinkle(plan, "oak", grove, 0.5, seed)
        sprinkle(plan, "bush", grove, 0.2, seed + 20)
    for seed, centre in enumerate([(30, 56), (55, 44), (60, 21), (75, 39), (8, 41), (45, 17)]):
        sprinkle(plan, "meadow", oval(centre, 5.5, 3.5), 0.75, seed)
    sprinkle(plan, "flowers", list(plan.tiles), 0.035, 8)
    sprinkle(plan, "meadow", list(plan.tiles), 0.04, 9)
    return plan
