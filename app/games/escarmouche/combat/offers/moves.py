"""Passing the turn so as to move further, and moving towards each enemy."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.escarmouche.buttons import large_button
from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.movement.move import Move
from app.games.escarmouche.combat.movement.pace import pace_of
from app.games.escarmouche.combat.placement.enemies import targets_of
from app.games.escarmouche.combat.placement.range import metres_between
from app.games.escarmouche.combat.rounds.round import Hold
from app.games.escarmouche.combat.vehicles import distance_to_keep
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def hold_button(campaign: Campaign, fighter: Character) -> Proposal:
    pace = pace_of(campaign, fighter)
    hint = Text("escarmouche.hint.hold", n=pace)
    hold = large_button(Hold(character=fighter.id), "escarmouche.round", "boot", hint)
    return hold if pace else replace(hold, label=Text("escarmouche.do.wait"), hint=None)


def move_buttons(campaign: Campaign, mover: Character) -> Iterator[Proposal]:
    to_keep = distance_to_keep(mover)
    hint_key = "escarmouche.hint.move.standoff" if to_keep else "escarmouche.hint.move"
    for target in targets_of(campaign, mover):
        metres = metres_between(campaign, mover, target)
        if metres is not None:
            move = Move(character=mover.id, target=target.id)
            label = Text("escarmouche.do.back-away" if metres < to_keep else "escarmouche.do.move")
            hint = Text(hint_key, gap=narration.in_metres(metres), n=to_keep)
            yield Proposal(move, label, Move.rule_id, "boot", Rank.MAIN, hint, target.id)
