"""The barrow and the keep. Each has as many keys as doors, and no order of doors is wrong."""

from quest_maps.plan import Cell, Plan, area, border

Room = tuple[int, int, int, int]


def dig(columns: int, rows: int, rooms: list[Room], passages: list[Room]) -> Plan:
    plan = Plan(columns, rows, "wall")
    for room in rooms + passages:
        plan.lay("floor", area(*room))
    plan.show_faces("wall", "wall_face")
    for left, top, right, _ in rooms:
        plan.lay("torch", [(left + 2, top - 1), (right - 2, top - 1)], over=["wall_face"])
    return plan


def corners(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    return [(left, top), (right, top), (left, bottom), (right, bottom)]


def barrow() -> Plan:
    rooms = [
        (20, 34, 30, 40),
        (18, 19, 32, 29),
        (2, 19, 13, 30),
        (37, 18, 48, 30),
        (19, 7, 31, 14),
        (3, 5, 14, 13),
        (36, 3, 46, 12),
    ]
    passages = [(24, 30, 26, 33), (14, 23, 17, 24), (33, 23, 36, 24), (25, 15, 25, 18)]
    plan = dig(51, 43, rooms, [*passages, (15, 10, 18, 11), (41, 13, 41, 17)])
    plan.lay("door", [(25, 18), (41, 17)])
    plan.lay("carpet", area(24, 28, 26, 39) + area(40, 4, 42, 11))
    plan.add("player", (25, 38))
    plan.notice("tablet", (22, 35), "Pots break. Spikes peep out before they strike.")
    plan.lay("brazier", [(23, 37), (27, 37), (39, 4), (43, 4)])
    plan.lay("pot", corners(20, 34, 30, 40) + corners(18, 19, 32, 29) + [(29, 34), (19, 19)])
    plan.add("gem", (30, 34), (20, 40), (32, 29), (19, 19))
    plan.add("heart", (18, 29), (32, 19))

    plan.lay("pool", area(22, 22, 28, 25))
    plan.lay("statue", [(24, 19), (26, 19)])
    plan.patrol((20, 21), (30, 27))
    plan.add("slime", (20, 27), (30, 20))

    plan.lay("pool", area(5, 19, 6, 26) + area(9, 23, 10, 30))
    plan.add("spikes", *area(15, 23, 16, 24), *area(2, 24, 4, 24))
    plan.hide("key", "chest", (3, 20))
    plan.hide("heart", "pot", (2, 30), (13, 30))
    plan.hide("gem", "pot", (12, 30), (13, 19))
    plan.add("bat", (8, 21), (4, 28), (7, 27))

    plan.lay("statue", [(x, y) for x in (40, 45) for y in (21, 24, 27)])
    plan.hide("heart", "pot", (48, 30), (48, 18))
    plan.hide("gem", "pot", (47, 30), (37, 30), (48, 29))
    plan.patrol((38, 20), (47, 27))
    plan.patrol((46, 20), (39, 28))

    plan.lay("pool", area(21, 9, 22, 12) + area(28, 9, 29, 12))
    plan.lay("pot", area(24, 7, 26, 7) + area(18, 10, 18, 11))
    plan.add("heart", (25, 7))
    plan.patrol((20, 8), (30, 13))
    plan.add("bat", (30, 8))

    plan.add("spikes", *border(5, 7, 9, 11))
    plan.hide("key", "chest", (7, 9))
    plan.lay("statue", corners(3, 5, 14, 13))
    plan.add("bat", (4, 7), (11, 6), (11, 12))

    plan.lay("stairs", [(41, 4)])
    plan.add("spikes", *area(36, 8, 46, 8))
    plan.hide("vessel", "chest", (45, 3))
    plan.patrol((37, 6), (45, 6))
    plan.add("slime", (37, 11), (45, 11))
    return plan


def keep() -> Plan:
    rooms = [
        (19, 47, 29, 52),
        (16, 31, 32, 42),
        (2, 30, 11, 46),
        (37, 30, 46, 46),
        (20, 21, 28, 26),
        (15, 4, 33, 16),
    ]
    passages = [(23, 43, 25, 46), (12, 40, 15, 41), (33, 40, 36, 41), (24, 27, 24, 30)]
    plan = dig(49, 55, rooms, [*passages, (24, 17, 24, 20)])
    plan.lay("carpet", area(23, 31, 25, 51) + area(23, 21, 25, 26) + area(20, 6, 28, 14))
    plan.lay("door", [(24, 30), (24, 20)])
    plan.add("player", (24, 50))
    plan.lay("brazier", [(22, 48), (26, 48), (22, 31), (26, 31), *corners(15, 4, 33, 16)])
    plan.hide("gem", "pot", *corners(19, 47, 29, 52))

    plan.lay("pool", area(18, 33, 21, 38) + area(27, 33, 30, 38))
    plan.patrol((17, 32), (22, 39))
    plan.patrol((31, 39), (26, 32))
    plan.patrol((17, 41), (31, 41))
    plan.hide("heart", "pot", (16, 31), (32, 31))

    plan.lay("pool", area(5, 37, 11, 38) + area(2, 33, 8, 34) + area(5, 42, 8, 44))
    plan.add("spikes", *area(2, 37, 4, 38), *area(9, 33, 11, 34), *area(13, 40, 14, 41))
    plan.hide("key", "chest", (3, 31))
    plan.hide("heart", "pot", (2, 46), (2, 30))
    plan.hide("gem", "pot", (11, 46), (11, 30))
    plan.add("bat", (3, 43), (7, 35), (7, 31), (10, 45))

    plan.lay("statue", [(x, y) for x in (39, 44) for y in (35, 38, 41, 44)])
    plan.lay("pot", [*area(37, 33, 46, 33)])
    plan.add("heart", (38, 33), (45, 33))
    plan.add("gem", (40, 33), (43, 33))
    plan.hide("key", "chest", (42, 30))
    plan.patrol((38, 35), (45, 44))
    plan.patrol((45, 35), (38, 45))
    plan.patrol((41, 45), (42, 35))
    plan.add("bat", (38, 31), (45, 31))

    plan.notice(
        "tablet",
        (22, 21),
        "No blade bites the Snuffer's iron. Step off his mark, and strike while he is dazed.",
    )
    plan.hide("heart", "pot", (20, 26), (28, 26), (28, 21), (15, 10), (33, 10))
    plan.lay("statue", [(21, 4), (27, 4)])
    plan.add("guardian", (24, 8))
    return plan
