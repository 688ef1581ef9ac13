"""A fighter's buttons."""

from collections.abc import Iterator

from app.games.aqua_somnia.fights.duel import Duel
from app.games.aqua_somnia.fights.ground import Move, is_within_a_stride
from app.games.aqua_somnia.fights.melee import enemies_of
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for enemy in enemies_of(campaign, one):
        duel = Duel(character=one.id, target=enemy.id)
        yield Proposal(
            duel, Text("aqua-somnia.do.duel"), duel.type, "cross", Rank.MAIN, target=enemy.id
        )
        if not is_within_a_stride(campaign, one, enemy):
            run = Move(character=one.id, target=enemy.id)
            label = Text("aqua-somnia.do.run", name=enemy.named)
            yield Proposal(run, label, "aqua-somnia.initiative", "boot", target=enemy.id)
