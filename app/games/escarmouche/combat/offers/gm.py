"""What the GM can do for the whole fight."""

from collections.abc import Iterator

from app.games.escarmouche.buttons import INPUTS, form, large_button
from app.games.escarmouche.combat.movement.move import CloseIn, Move
from app.games.escarmouche.combat.rounds.order_of_play import Reorder
from app.games.escarmouche.combat.turn import Phase, is_at
from app.rules.proposal import Choice, Proposal, people
from app.world.campaign import Campaign
from app.world.text import Text


def gm_combat_offers(campaign: Campaign, /) -> Iterator[Proposal]:
    fighters = campaign.fighters
    if is_at(campaign, Phase.MOVE):
        yield large_button(CloseIn(), Move.rule_id, "boot", Text("escarmouche.hint.close-in"))
    elif is_at(campaign, Phase.ORDER) and len(fighters) > 1:
        who = INPUTS.one_of("character", people(fighters))
        place = INPUTS.one_of("place", (Choice(n, str(n)) for n in range(1, len(fighters) + 1)))
        yield form(Reorder(character=fighters[-1].id), "escarmouche.round", "swap", who, place)
