from tests.helpers.memory.bot import Bot


class DonjonBot(Bot):
    game, heroes, villain = "donjon", ("Bertille", "Nilo"), "Bonecaller"
    edits = (("hp", (-3, 0, 9)), ("capacity", (0, 9)), ("thief", (0, 5)))
