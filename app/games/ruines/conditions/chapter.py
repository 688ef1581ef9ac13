"""Conditions, page 37, with the fatigue and the wounds of page 32."""

from app.games.ruines.conditions import offers
from app.games.ruines.conditions.vaillance.bleeding import bleed
from app.games.ruines.conditions.vaillance.burning import Extinguish, burn
from app.games.ruines.conditions.vaillance.dying import Survive, end_day_for_the_dying
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.world.text import Text


class Conditions(Chapter):
    title = Text("ruines.section.conditions")
    rules = (
        Rule("ruines.prone", page=37, has_ruling=True),
        Rule("ruines.stunned", page=37, has_ruling=True),
        Rule("ruines.blinded", page=37, has_ruling=True),
        Rule("ruines.immobilised", page=37),
        Rule("ruines.grappled", page=37, has_ruling=True),
        Rule("ruines.bleeding", page=37, has_ruling=True),
        Rule("ruines.burning", page=37, has_ruling=True),
        Rule("ruines.poisoned", page=37, has_ruling=True),
        Rule("ruines.fatigue", page=32, has_ruling=True),
        Rule("ruines.exhausted", page=32, has_ruling=True),
        Rule("ruines.dying", page=32, has_ruling=True),
    )
    commands = (Extinguish, Survive)
    proposals = staticmethod(offers.proposals)
    pass_day = staticmethod(end_day_for_the_dying)

    def begin_round(self, draft: Draft) -> None:
        for one in draft.campaign.fighters:
            bleed(draft, one.id)
            burn(draft, one.id)
