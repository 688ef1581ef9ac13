"""Sets the sample on the table, in the GM's language."""

from app.games.aqua_somnia.tile import AdversaryTile, HeroTile
from app.rules.draft import Draft
from app.rules.library import enter
from app.rules.ready import Figure
from app.rules.turns import start_fight
from app.world.character import Side
from app.world.scene import Token, token_id
from app.world.text import Translate


def set_sample(draft: Draft, translate: Translate) -> None:
    figures = (
        Figure(name="Ondine", side=Side.HERO, sheet=HeroTile().to_json()),
        Figure(name="Sonneur", sheet=AdversaryTile().to_json()),
    )
    scene, cast = draft.campaign.setup.scene, [enter(draft, figure) for figure in figures]
    for x, one in enumerate(cast, 3):
        draft.put(Token(id=token_id(scene, one.id), scene=scene, character=one.id, x=2 * x, y=6))
    start_fight(draft, (one.id for one in cast))
