"""After each command: those whom the party has just met join its fight, or the GM is told."""

from app.referee.actions.real_play import UnaskedPlay
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.shared.meeting import doer_of, may_join
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

MOST_NAMED = 8


def meet_adversaries(before: Campaign, draft: Draft, command: Command | None) -> None:
    """It runs once the fog has lifted, and in the command's own entry, so one undo takes both."""
    campaign = draft.campaign
    if not campaign.is_under_fog:
        return
    spotted = campaign.adversaries_in_sight - before.adversaries_in_sight
    if campaign.fight is None:
        _tell_the_gm(draft, _standing(draft, spotted))
    elif before.fight:
        doer = doer_of(command)
        roused = _standing(draft, spotted | _hurt(game_of(draft), before, campaign) | {doer})
        for one in _attackers(before, campaign, doer):
            _join_late(draft, one)
        for one in roused:
            if may_join(campaign, one):
                _join_late(draft, one)


def _standing(draft: Draft, ids: frozenset[str]) -> list[Character]:
    campaign = draft.campaign
    known = filter(None, map(campaign.characters.get, sorted(ids)))
    return [one for one in known if not (one.shelf or game_of(draft).status(campaign, one).down)]


def _hurt(game: Game, before: Campaign, after: Campaign) -> set[str]:
    """Of those who were out of the fight."""
    if before.characters is after.characters:
        return set()
    outside = (id for id in before.placed if not before.is_fighting(id) and id in after.placed)
    pairs = ((before.characters[id], after.characters[id]) for id in outside)
    return {
        now.id
        for was, now in pairs
        if was.sheet != now.sheet and _health(game, after, now) < _health(game, before, was)
    }


def _health(game: Game, campaign: Campaign, one: Character) -> int:
    health = game.status(campaign, one).health
    return health.value + health.extra


def _attackers(before: Campaign, after: Campaign, doer: str) -> list[Character]:
    """Those whom `admit_attacker` has put in the order, without a turn."""
    states = after.fight.states if after.fight else {}
    new = (one for one in after.fighters if not before.is_fighting(one.id))
    return [one for one in new if one.id == doer or one.id not in states]


def _join_late(draft: Draft, one: Character) -> None:
    join_fight(draft, one.id)
    draft.note(Text("fight.joined", name=one.named), icon="plus")
    game_of(draft).turns.place_latecomer(draft, UnaskedPlay(draft, f"late-{one.id}"), one)


def _tell_the_gm(draft: Draft, met: list[Character]) -> None:
    """Not of those that the GM has just put there."""
    if names := tuple(one.named for one in met if one.id in draft.before.characters):
        told = Text("meeting.met", names=names) if len(names) <= MOST_NAMED else None
        draft.note(told or Text("meeting.met-many", n=len(names)), icon="eye", secret=True)
