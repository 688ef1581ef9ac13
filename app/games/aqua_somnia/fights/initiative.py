"""Who plays before whom. Allies who follow one another play in any order they like."""

from app.games.aqua_somnia.abilities import acts_with, has, trait_for
from app.games.aqua_somnia.dice import D6, RANKS, Colour
from app.games.aqua_somnia.fights.gear import Burden, arms_of, burden_of, is_extra, rank_of
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.turn import Turn, spend_action, turn_of
from app.games.aqua_somnia.words import Arm, Condition, Knack
from app.rules.command import Access, Command
from app.rules.deeds.sight import is_unseen
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.turns import current_fight, turn_after
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.line import Line, Roll, Shown, Style
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "aqua-somnia.initiative"


def line_up(draft: Draft) -> None:
    """The d6 is rolled once. Later rounds keep its order between fighters who are still level."""
    campaign, fight = draft.campaign, current_fight(draft)
    fighters = campaign.fighters
    if fight.round == 1 or (fight.round == 2 and fight.ambush):
        rolled = {one.id: _roll(draft, one) for one in fighters}
        fresh = {id: Turn(initiative=face).to_json() for id, face in rolled.items()}
        fight = fight.but(states={**fight.states, **fresh})
        fighters.sort(key=lambda one: -rolled[one.id])
    fighters.sort(key=lambda one: precedence(campaign, one), reverse=True)
    places = {one.id: place for place, one in enumerate(fighters)}

    def after_its_summoner(one: Character) -> tuple[int, bool]:
        leader = acts_with(campaign, one)
        return places.get(leader, places[one.id]), leader != one.id

    fighters.sort(key=after_its_summoner)
    first = next((one.id for one in fighters if not is_down(campaign, one)), "")
    draft.put(fight.but(order=tuple(one.id for one in fighters), turn=first))


def take_turn(draft: Draft, one: Character) -> None:
    """Spends an action of someone who is in the fight, and whom no enemy is still ahead of."""
    require_fighting(draft, one)
    spend_action(draft, one)
    require_up(draft, one)


def require_up(draft: Draft, one: Character) -> None:
    draft.require(is_up(draft.campaign, one), "aqua-somnia.not-yet", RULE, name=one.named)


def require_fighting(draft: Draft, one: Character) -> None:
    if one.id not in current_fight(draft).places:
        raise Conflict("aqua-somnia.not-fighting", name=one.named)


def is_up(campaign: Campaign, one: Character) -> bool:
    """An enemy who is out of sight holds nobody up, or the wait would give it away."""
    fight = campaign.fight
    if fight is None or not {fight.turn, one.id} <= fight.places.keys():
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
    turn = turn_of(campaign, one.id)
    return turn is None or not turn.actions or one.absent or is_down(campaign, one)


def has_acted(campaign: Campaign, character: str) -> bool:
    """Its actions are spent, and the end of its turn is still to be counted."""
    fight, turn = campaign.fight, turn_of(campaign, character)
    if fight is None or turn is None or turn.actions or fight.turn not in fight.places:
        return False
    return fight.places[character] >= fight.places[fight.turn]


def is_unseen_adversary(campaign: Campaign, one: Character) -> bool:
    return not one.is_hero and is_unseen(campaign, one)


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


def _roll(draft: Draft, one: Character) -> int:
    face, draft.revealing = D6.face_at(draft.chance.below(D6.size)), True
    told = Text("aqua-somnia.initiative.rolled", name=one.named, n=face)
    draft.say(Line(told, Style.QUIET, rule=RULE, roll=Roll((Shown(D6.name, face),), total=face)))
    return face


def precedence(campaign: Campaign, one: Character) -> tuple[int, ...]:
    """Each test decides only between those whom the earlier ones leave level."""
    fight, rank, arms = campaign.fight, rank_of(campaign, one), arms_of(campaign, one)
    burdened = burden_of(campaign, one) >= Burden.NO_INITIATIVE
    mighty = not one.is_hero and rank in (Colour.RED, Colour.BLACK)
    return (
        fight is not None and fight.round == 1 and fight.ambush is one.side,
        has(campaign, one.id, Condition.BLOOD_FOR_BLOOD),
        not (burdened or has(campaign, one.id, Condition.SLOWED)),
        RANKS.index(rank) if mighty else 0,
        not is_extra(campaign, one),
        trait_for(campaign, one, Knack.SPEED) is not None,
        RANKS.index(rank),
        arms.arm is Arm.REACH and arms.trained,
    )
