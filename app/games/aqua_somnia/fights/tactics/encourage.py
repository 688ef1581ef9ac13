"""The party puts all its hopes, and its combat dice, in one fighter."""

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, require_standing
from app.games.aqua_somnia.character.ranks import rank_of
from app.games.aqua_somnia.fights.heroic.uses import renew_heroic
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.tactics.analyse import Gift, require_use_for
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Invalid

RULE = "aqua-somnia.encourage"


def encourage(draft: Draft, one: Character, champion: Character, gift: Gift) -> None:
    """Page 25, "Encourager". It gives up its combat die: no attack and no defence from then on."""
    die = rank_of(draft.campaign, one).value if gift is Gift.DIE else ""
    set_condition(draft, one.id, Condition.CHEERING, champion.id, about=die, until=Until.FIGHT)
    set_condition(draft, one.id, Condition.DEFENCELESS, until=Until.FIGHT)
    draft.say(narration.encourages(one.named, champion.named, gift))
    # Ruling: the heroic ability comes back once all the others have joined in.
    if gift is Gift.HEROIC and not heroes_with_a_die(draft.campaign, champion):
        renew_heroic(draft, champion.id, RULE)


def heroes_with_a_die(campaign: Campaign, one: Character) -> list[Character]:
    """The other heroes of the fight who still have their combat die."""

    def has_its_die(hero: Character) -> bool:
        return not (is_down(campaign, hero) or has(campaign, hero.id, Condition.DEFENCELESS))

    if not one.is_hero:
        return []
    heroes = (each for each in campaign.fighters if each.is_hero and not each.master)
    return [each for each in heroes if each.id != one.id and not each.absent and has_its_die(each)]


def agreed_champion(campaign: Campaign) -> tuple[str, Gift] | None:
    """The champion and the gift, once someone has chosen them."""
    for cheer in campaign.effects_of_kind(Condition.CHEERING):
        return cheer.other, Gift.DIE if cheer.about else Gift.HEROIC
    return None


def name_the_champion(draft: Draft) -> None:
    """At the end of the fight: the journal recalls that its reputation is at stake."""
    if agreed := agreed_champion(draft.campaign):
        champion = draft.character(agreed[0])
        draft.say(narration.champion(champion.named))


class Encourage(Deed):
    """Gives up the character's combat die to `target` for the rest of the fight.

    Each player decides for their own hero. The first says for whom, and for what.
    """

    type = "aqua-somnia.encourage"

    target: Id
    gift: Gift = Gift.DIE
    """The die to reroll with, or the heroic ability again once all have joined in."""

    def run(self, draft: Draft) -> None:
        one, champion = draft.character(self.character), draft.character(self.target)
        require_fighting(draft, one)
        require_standing(draft, one)
        campaign = draft.campaign
        if champion not in heroes_with_a_die(campaign, one):
            raise Invalid("invalid.choice", field="target")
        has_a_die = not has(campaign, one.id, Condition.DEFENCELESS)
        draft.require(has_a_die, "aqua-somnia.cannot-attack", RULE, name=one.named)
        agreed = agreed_champion(campaign) in (None, (champion.id, self.gift))
        draft.require(agreed, "aqua-somnia.one-champion", RULE)
        require_use_for(draft, champion, self.gift)
        encourage(draft, one, champion, self.gift)
