"""From −1 hit point, a hero bleeds until a companion bandages it (`care/bandage.py`)."""

from app.games.donjon.characters.profile import Profile, look_up, profile
from app.games.donjon.effects import Condition
from app.games.donjon.health import narration
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.health.wounds_and_healing import set_hit_points
from app.games.donjon.sheet import sheet_of
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.rules.turns import current_fight
from app.world.refusal import Conflict


def is_bleeding(one: Profile) -> bool:
    """« Règle sur la vie/santé ». From −1, while the wounds are not bandaged."""
    return state_of(one) is HealthState.COMA and not one.has(Condition.BANDAGED)


def bleed(draft: Draft, hero: Profile) -> None:
    """« Règle sur la vie/santé ». 1 hit point a turn."""
    left = hero.sheet.hp - 1
    draft.say(narration.bled(hero.name, left))
    set_hit_points(draft, hero, left)


def bleed_each_round(draft: Draft) -> None:
    """As each round begins, save the first: no turn has gone by yet."""
    campaign = draft.campaign
    if current_fight(draft).round == 1:
        return
    for fighter in campaign.fighters:
        one = profile(campaign, fighter)
        if is_bleeding(one):
            bleed(draft, one)


def remove_needless_bandages(draft: Draft) -> None:
    """From whoever is out of the coma."""
    campaign = draft.campaign
    bandages = (e for e in campaign.effects.values() if e.condition == Condition.BANDAGED)
    draft.remove(*(e for e in bandages if sheet_of(campaign.characters[e.character]).hp >= 0))


def require_bleeding(one: Profile) -> None:
    if not is_bleeding(one):
        raise Conflict("donjon.not-bleeding", name=one.name)


class Bleed(Deed):
    """Takes 1 hit point from a hero in a coma. Outside a fight, the GM counts the turns so."""

    type = "donjon.bleed"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        hero = look_up(draft, self.character)
        require_bleeding(hero)
        bleed(draft, hero)
