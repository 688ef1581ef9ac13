"""The games that the table knows. Adding one is one line here."""

from app.games.aqua_somnia.game import AquaSomnia
from app.games.donjon.game import Donjon
from app.games.escarmouche.game import Escarmouche
from app.games.libre.game import Libre
from app.games.ruines.game import Ruines
from app.games.xhoromag.game import Xhoromag
from app.rules.game import Game

GAMES: dict[str, Game] = {
    game.id: game for game in [Ruines(), AquaSomnia(), Donjon(), Escarmouche(), Xhoromag(), Libre()]
}
