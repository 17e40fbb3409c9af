"""A player's file, for the tests that open one on each device."""

MAZE_NAME = "我的第一个迷宫"
#: As Notepad saves it on a Chinese Windows.
GBK_MAZE = f"""name: {MAZE_NAME}

###############
#o...........o#
#.#.#######.#.#
#.#....1....#.#
#.#.###-###.#.#
#...#3 2 4#...#
#.#.#######.#.#
#......P......#
###############
""".replace("\n", "\r\n").encode("gbk")
