"""What this chapter brings to the game."""

from collections.abc import Iterator

from app.games.aqua_somnia.fights import clock, offers
from app.games.aqua_somnia.fights.adversaries import Merge, SetRank, Ultimate
from app.games.aqua_somnia.fights.ailments import BreakFree, Withstand, let_poison_work
from app.games.aqua_somnia.fights.analysis import Analyse, PassOn
from app.games.aqua_somnia.fights.chips import chips
from app.games.aqua_somnia.fights.duel import Duel
from app.games.aqua_somnia.fights.encouragement import Encourage, recall_the_champion
from app.games.aqua_somnia.fights.heroic import Heroic
from app.games.aqua_somnia.fights.heroism import Rekindle, SellImprovement, Surge
from app.games.aqua_somnia.fights.initiative import PassTurn, line_up
from app.games.aqua_somnia.fights.marvels import HeroicDeed
from app.games.aqua_somnia.fights.melee import Switch, part_the_distant
from app.games.aqua_somnia.fights.moves import Move
from app.games.aqua_somnia.fights.opportunity import Opportunity, SecondStrike
from app.games.aqua_somnia.fights.overtaking import RerollInitiative
from app.games.aqua_somnia.fights.renewal import forget_the_fight
from app.games.aqua_somnia.fights.ruses import Feint, Flee
from app.games.aqua_somnia.fights.shots import Shoot
from app.games.aqua_somnia.fights.simultaneous import Simultaneous
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.turn import turn_of
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.proposal import Proposal
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


class Fights(Chapter):
    commands = (
        Duel, Simultaneous, Shoot, Heroic, HeroicDeed, Feint, Flee, Move, Switch,
        Analyse, PassOn, Encourage, Surge, Rekindle, SellImprovement, SetRank, Merge, Ultimate,
        clock.StartClock, clock.Tick, clock.Rewind, clock.StopClock,
        BreakFree, RerollInitiative, Opportunity, SecondStrike, Withstand, PassTurn,
    )  # fmt: skip
    title = Text("aqua-somnia.section.fights")
    rules = (
        Rule("aqua-somnia.initiative", has_ruling=True),
        Rule("aqua-somnia.duel", has_ruling=True),
        Rule("aqua-somnia.outnumbered", has_ruling=True),
        Rule("aqua-somnia.support", has_ruling=True),
        Rule("aqua-somnia.elite", has_ruling=True),
        Rule("aqua-somnia.hit-location"),
        Rule("aqua-somnia.weapons", has_ruling=True),
        Rule("aqua-somnia.opportunity", has_ruling=True),
        Rule("aqua-somnia.heavy", has_ruling=True),
        Rule("aqua-somnia.ranged", has_ruling=True),
        Rule("aqua-somnia.armour", has_ruling=True),
        Rule("aqua-somnia.shield"),
        Rule("aqua-somnia.burden", has_ruling=True),
        Rule("aqua-somnia.simultaneous", has_ruling=True),
        Rule("aqua-somnia.flee", has_ruling=True),
        Rule("aqua-somnia.feint", has_ruling=True),
        Rule("aqua-somnia.encourage", has_ruling=True),
        Rule("aqua-somnia.analyse", has_ruling=True),
        Rule("aqua-somnia.heroic", has_ruling=True),
        Rule("aqua-somnia.clock", has_ruling=True),
        Rule("aqua-somnia.tokens"),
        Rule("aqua-somnia.adversaries", has_ruling=True),
    )
    precedence = 1

    chips = staticmethod(chips)
    gm_proposals = staticmethod(clock.gm_proposals)
    after_step = staticmethod(part_the_distant)

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        if not is_down(campaign, one):
            turn = turn_of(campaign, one.id)
            yield from offers.for_the_held(campaign, one)
            yield from (
                offers.in_a_fight(campaign, one, turn)
                if turn
                else offers.out_of_the_fight(campaign, one)
            )
            yield from offers.for_the_gm(campaign, one)
        yield from clock.proposals(campaign, one)

    def begin_round(self, draft: Draft) -> None:
        if current_fight(draft).round > 1:
            clock.tick(draft)
        line_up(draft)
        let_poison_work(draft)

    def end_fight(self, draft: Draft) -> None:
        recall_the_champion(draft)
        forget_the_fight(draft)
