from tests.games.libre.bot import LibreBot

Boarder = LibreBot
