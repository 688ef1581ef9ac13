"""The party puts all its hopes, and its combat dice, in one fighter."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.fights.analysis import Gift, require_use_for
from app.games.aqua_somnia.fights.gear import rank_of
from app.games.aqua_somnia.fights.initiative import require_fighting
from app.games.aqua_somnia.fights.renewal import renew
from app.games.aqua_somnia.health import is_down, require_standing
from app.games.aqua_somnia.words import Condition
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Text

RULE = "aqua-somnia.encourage"


class Encourage(Deed):
    """Each player gives up their own die. The first says for whom, and for what."""

    type = RULE

    target: Id
    gift: Gift = Gift.DIE

    def run(self, draft: Draft) -> None:
        one, champion = draft.character(self.character), draft.character(self.target)
        require_fighting(draft, one)
        require_standing(draft, one)
        campaign = draft.campaign
        if champion not in comrades_of(campaign, one):
            raise Invalid("invalid.choice", field="target")
        has_a_die = not has(campaign, one.id, Condition.DEFENCELESS)
        draft.require(has_a_die, "aqua-somnia.cannot-attack", RULE, name=one.named)
        agreed = agreed_on(campaign) in (None, (champion.id, self.gift))
        draft.require(agreed, "aqua-somnia.one-champion", RULE)
        require_use_for(draft, champion, self.gift)
        die = rank_of(campaign, one).value if self.gift is Gift.DIE else ""
        set_condition(draft, one.id, Condition.CHEERING, champion.id, about=die, until=Until.FIGHT)
        set_condition(draft, one.id, Condition.DEFENCELESS, until=Until.FIGHT)
        told = Text(f"aqua-somnia.encourages.{self.gift}", name=one.named, target=champion.named)
        draft.note(told, rule=RULE, icon="heart")
        if self.gift is Gift.HEROIC and not comrades_of(draft.campaign, champion):
            renew(draft, champion.id, RULE)


def comrades_of(campaign: Campaign, one: Character) -> list[Character]:
    """The other heroes of the fight who still have their combat die."""
    heroes = (
        each for each in campaign.fighters if each.is_hero and not (each.master or each.absent)
    )
    able = (
        e
        for e in heroes
        if not (is_down(campaign, e) or has(campaign, e.id, Condition.DEFENCELESS))
    )
    return [each for each in able if each.id != one.id] if one.is_hero else []


def agreed_on(campaign: Campaign) -> tuple[str, Gift] | None:
    """The champion and the gift, once someone has chosen them."""
    for cheer in campaign.effects_of_kind(Condition.CHEERING):
        return cheer.other, Gift.DIE if cheer.about else Gift.HEROIC
    return None


def recall_the_champion(draft: Draft) -> None:
    """At the end of the fight: its name will ring, for better or worse."""
    if agreed := agreed_on(draft.campaign):
        champion = draft.character(agreed[0])
        draft.note(Text("aqua-somnia.champion", name=champion.named), rule=RULE, icon="crown")
