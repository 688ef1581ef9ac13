"""Whose turn it is. Allies who follow one another play in any order they like."""

from app.games.aqua_somnia.character.actions import Turn, spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Bond
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.effects import count_down, has
from app.rules.play import Play
from app.rules.shared.sight import is_unseen
from app.rules.turns import current_fight, turn_after
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.refusal import Conflict


def take_turn(draft: Draft, one: Character) -> None:
    """Spends an action of someone who is in the fight, and whom no enemy is still ahead of."""
    require_fighting(draft, one)
    spend_action(draft, one)
    require_turn(draft, one)


def require_turn(draft: Draft, one: Character) -> None:
    draft.require(
        may_act(draft.campaign, one),
        "aqua-somnia.not-yet",
        "aqua-somnia.initiative",
        name=one.named,
    )


def require_fighting(draft: Draft, one: Character) -> None:
    if one.id not in current_fight(draft).places:
        raise Conflict("aqua-somnia.not-fighting", name=one.named)


def may_act(campaign: Campaign, one: Character) -> bool:
    """An enemy who is out of sight holds nobody up, or the wait would give it away."""
    fight = campaign.fight
    if fight is None or not {fight.turn, one.id} <= fight.places.keys():
        return True
    if Turn.of(campaign, one.id) is None:  # It strikes from where it waited, and has no turn yet.
        return True
    if is_unseen_adversary(campaign, campaign.characters[fight.turn]):
        return True
    leader = acts_with(campaign, one)
    place = fight.places.get(leader, fight.places[one.id])
    ahead = (campaign.characters[id] for id in fight.order[fight.places[fight.turn] : place])
    enemies = (other for other in ahead if other.side is not one.side)
    return all(
        is_done(campaign, enemy) or is_unseen_adversary(campaign, enemy) for enemy in enemies
    )


def is_done(campaign: Campaign, one: Character) -> bool:
    turn = Turn.of(campaign, one.id)
    return turn is None or not turn.actions or one.absent or is_down(campaign, one)


def is_unseen_adversary(campaign: Campaign, one: Character) -> bool:
    return not one.is_hero and is_unseen(campaign, one)


def acts_with(campaign: Campaign, one: Character) -> str:
    """Whose turn it acts on: a summoned creature has none of its own while it obeys."""
    bound = tile_of(one).bond is Bond.SUMMONED and one.master in campaign.characters
    return one.master if bound and not has(campaign, one.id, Condition.OUT_OF_CONTROL) else one.id


def end_action(play: Play) -> None:
    play.at_end(Draft.then, PassTurn())


class PassTurn(Command):
    """Moves the turn past those who are done. Only the GM begins a new round."""

    type = "aqua-somnia.pass-turn"
    access = Access.REFEREE

    def run(self, draft: Draft) -> None:
        while (fight := draft.campaign.fight) and (later := turn_after(fight.order, fight.turn)):
            if not is_done(draft.campaign, draft.character(fight.turn)):
                return
            count_down(draft, Until.TURN, fight.turn)
            draft.put(fight.but(turn=later))
