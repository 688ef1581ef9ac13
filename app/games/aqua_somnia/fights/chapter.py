"""The rules and commands of fights."""

from app.games.aqua_somnia.fights.adversaries import Merge, SetRank, Ultimate
from app.games.aqua_somnia.fights.attacks.duel import Duel
from app.games.aqua_somnia.fights.attacks.opportunity import GrantOpportunity, OpportunityStrike
from app.games.aqua_somnia.fights.attacks.shoot import Shoot
from app.games.aqua_somnia.fights.attacks.simultaneous import Simultaneous
from app.games.aqua_somnia.fights.clock import Rewind, StartClock, StopClock, Tick, tick
from app.games.aqua_somnia.fights.heroic.ailments import BreakFree, Withstand, roll_against_poison
from app.games.aqua_somnia.fights.heroic.attack import HeroicAttack
from app.games.aqua_somnia.fights.heroic.deed import HeroicDeed
from app.games.aqua_somnia.fights.heroic.uses import reset_heroic_outcomes
from app.games.aqua_somnia.fights.melee.engagement import end_broken_melees
from app.games.aqua_somnia.fights.melee.support import Switch
from app.games.aqua_somnia.fights.offers.chips import fight_chips
from app.games.aqua_somnia.fights.offers.clock import clock_controls
from app.games.aqua_somnia.fights.offers.fighter import fight_proposals
from app.games.aqua_somnia.fights.tactics.analyse import Analyse, PassOn
from app.games.aqua_somnia.fights.tactics.encourage import Encourage, name_the_champion
from app.games.aqua_somnia.fights.tactics.feint import Feint
from app.games.aqua_somnia.fights.tactics.flee import Flee
from app.games.aqua_somnia.fights.tactics.move import Move
from app.games.aqua_somnia.fights.tokens import BuyAction, BuyHeroicUse, SellImprovement
from app.games.aqua_somnia.fights.turns.initiative import set_initiative
from app.games.aqua_somnia.fights.turns.initiative_reroll import RerollInitiative
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.turns import current_fight
from app.world.text import Text


class Fights(Chapter):
    title = Text("aqua-somnia.section.fights")
    rules = (
        Rule("aqua-somnia.initiative", page=25, has_ruling=True),
        Rule("aqua-somnia.duel", page=25, has_ruling=True),
        Rule("aqua-somnia.outnumbered", page=25, has_ruling=True),
        Rule("aqua-somnia.support", page=25, has_ruling=True),
        Rule("aqua-somnia.elite", page=25, has_ruling=True),
        Rule("aqua-somnia.hit-location", page=25),
        Rule("aqua-somnia.weapons", page=25, has_ruling=True),
        Rule("aqua-somnia.opportunity", page=25, has_ruling=True),
        Rule("aqua-somnia.heavy", page=25, has_ruling=True),
        Rule("aqua-somnia.ranged", page=25, has_ruling=True),
        Rule("aqua-somnia.armour", page=25, has_ruling=True),
        Rule("aqua-somnia.shield", page=25),
        Rule("aqua-somnia.burden", page=25, has_ruling=True),
        Rule("aqua-somnia.simultaneous", page=25, has_ruling=True),
        Rule("aqua-somnia.flee", page=25, has_ruling=True),
        Rule("aqua-somnia.feint", page=25, has_ruling=True),
        Rule("aqua-somnia.encourage", page=25, has_ruling=True),
        Rule("aqua-somnia.analyse", page=25, has_ruling=True),
        Rule("aqua-somnia.heroic", page=25, has_ruling=True),
        Rule("aqua-somnia.clock", page=6, has_ruling=True),
        Rule("aqua-somnia.tokens", page=6),
        Rule("aqua-somnia.adversaries", page=21, has_ruling=True),
    )
    commands = (
        *(Duel, Simultaneous, Shoot, HeroicAttack, HeroicDeed, Feint, Flee, Move, Switch),
        *(Analyse, PassOn, Encourage, BuyAction, BuyHeroicUse, SellImprovement),
        *(SetRank, Merge, Ultimate, StartClock, Tick, Rewind, StopClock),
        *(BreakFree, RerollInitiative, GrantOpportunity, OpportunityStrike, Withstand, PassTurn),
    )
    precedence = 1

    proposals = staticmethod(fight_proposals)
    gm_proposals = staticmethod(clock_controls)
    chips = staticmethod(fight_chips)
    after_step = staticmethod(end_broken_melees)

    def begin_round(self, draft: Draft) -> None:
        if current_fight(draft).round > 1:
            tick(draft)
        set_initiative(draft)
        roll_against_poison(draft)

    def end_fight(self, draft: Draft) -> None:
        name_the_champion(draft)
        reset_heroic_outcomes(draft)
