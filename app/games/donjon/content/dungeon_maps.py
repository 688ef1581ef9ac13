"""The sample dungeon's two maps. A key names the message `donjon.dungeon.<key>`."""

from app.world.scene import Point

CELLARS = """
    # # # # # # # # # # # # # # # # # # # # # # # #
    # # # # # # # # . . . . . . . . . . . # * # # #
    # . . . . . # # > . . . . . . . . . . # . # # #
    # . . . . . # # . . o . . . s . o . . # . # # #
    # . . * . . + . . . . . * B . . . . . . . # # #
    # . c . . . # # . . . . . . . s . . . . . # # #
    # . . . . . # # . . o . . s . . o . . # . # # #
    # # = = # # # # s . . . . . . . . . . # . # # #
    # . . . . . # # # # # L # # # # # # # # . # # #
    # . . . . . # # . . . . . . . # # # # . . . . #
    # . . . . . # # . o . . . o . # # # # . . . . #
    # . . . . . + . . . . . . . . S . ^ . . . C . #
    # . . E . . # # . . . . . . . # # # # . . . . #
    # # # . # # # # # + # # # # # # # # # # # # # #
    # # # . # # # . . . . . r # # # # # # # # # # #
    # # # # # # # . r . . . . # # # # # # # # # # #
    # # # # # # # # # # # # # # # # # # # # # # # #
"""
"""
# rock          o pillar        * lamp          E entrance      > stairs
+ door          L locked door   S secret door   = window        ^ trap
C hoard         c till          B bell-founder  s skeleton      r rat
"""

ROOMS: dict[str, tuple[Point, Point]] = {
    "office": ((1, 2), (6, 7)),
    "porch": ((1, 8), (6, 13)),
    "hall": ((8, 1), (19, 8)),
    "moulds": ((8, 9), (15, 13)),
    "charcoal": ((7, 14), (13, 16)),
    "cache": ((19, 9), (23, 13)),
}
"""By their top left and bottom right corners."""

CISTERN_SIZE = 15, 11
CISTERN = (4, 1), (11, 1), (14, 4), (14, 7), (11, 10), (4, 10), (1, 7), (1, 4)
IN_THE_CISTERN: dict[str, tuple[Point, ...]] = {
    "<": ((2.5, 5.5),),
    "o": ((5, 3.5), (10, 3.5), (5, 7), (10, 7)),
    "O": ((12.5, 5.5),),
    "b": ((11.5, 7.5),),
}
"""The stairs up, pillars, the ogre and the bell. Each goes to the nearest hexagon."""
