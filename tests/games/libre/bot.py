from tests.helpers.memory.bot import Bot


class LibreBot(Bot):
    game, heroes, villain = "libre", ("Maëlys", "Idris"), "Loader"
    edits = (("numbers.health", (-3, 0, 9)), ("numbers.agility", (-9, 0, 9)))
