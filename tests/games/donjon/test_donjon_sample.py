from tests.games.donjon.bot import DonjonBot

Delver = DonjonBot
