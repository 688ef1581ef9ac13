"""Cards: what they do, how they are won, and how they are made."""

from collections.abc import Iterator

from app.games.aqua_somnia.abilities import unfelt
from app.games.aqua_somnia.belongings import (
    changing,
    creatures,
    forms,
    loot,
    passing,
    recipes,
    using,
    voices,
)
from app.games.aqua_somnia.belongings.card_making import InventCard
from app.games.aqua_somnia.belongings.crafting import Craft, Tinker
from app.games.aqua_somnia.belongings.holding import carried, worded
from app.games.aqua_somnia.belongings.inventing import Invent
from app.games.aqua_somnia.belongings.whistles import Whistle
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.inputs import on_the_tile, people
from app.games.aqua_somnia.words import Kind
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.rules.proposal import Proposal, Rank, Widget
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.text import Text


class Belongings(Chapter):
    commands = (
        *(using.PlayCard, using.Voyance, Whistle),
        *(voices.Information, voices.Contact, voices.Speak, voices.Reply),
        *(creatures.Capture, creatures.Release),
        *(loot.SellCreature, loot.SearchCreature, loot.DrawTreasure, loot.Render),
        *(recipes.Learn, recipes.Patent, recipes.CopyRecipe),
        *(Craft, Tinker, Invent, InventCard),
        changing.ChangeMoney,
    )
    title = Text("aqua-somnia.section.belongings")
    rules = (
        Rule("aqua-somnia.cards"),
        Rule("aqua-somnia.holder", has_ruling=True),
        Rule("aqua-somnia.spell-cards", has_ruling=True),
        Rule("aqua-somnia.whistle", has_ruling=True),
        Rule("aqua-somnia.bank", has_ruling=True),
        Rule("aqua-somnia.loot", has_ruling=True),
        Rule("aqua-somnia.ingredients", has_ruling=True),
        Rule("aqua-somnia.craft", has_ruling=True),
        Rule("aqua-somnia.invent", has_ruling=True),
        Rule("aqua-somnia.card-maker", has_ruling=True),
    )

    after_step = staticmethod(passing.recount)

    def proposals(self, campaign: Campaign, one: Character) -> Iterator[Proposal]:
        if is_down(campaign, one):
            return
        yield from forms.speaking(campaign, one)
        if one.is_hero and not one.master and (foes := creatures.beaten(campaign, one)):
            capture = creatures.Capture(character=one.id, target=foes[0].id)
            label, hint = worded("do.capture"), worded("do.capture.hint")
            inputs = (forms.ask("target", Widget.ONE_OF, people(foes)),)
            yield Proposal(capture, label, creatures.RULE, "cards", Rank.FORM, hint, inputs=inputs)
        if one.is_hero and not campaign.is_fighting(one.id):
            yield from map(on_the_tile, forms.making(campaign, one))
            yield changing.offer(one)

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        return forms.replying(campaign)

    def chips(self, campaign: Campaign, one: Character) -> Iterator[Chip]:
        idle = unfelt(campaign, one)
        for held in carried(campaign, one.id):
            if held in idle:
                label = Text("aqua-somnia.frenzy.unfelt", what=held.design.name)
                yield Chip(label, held.design.icon, Tone.PLAIN, "aqua-somnia.berserker")
            elif held.design.kind == Kind.STATE and held.card.place is Place.EQUIPPED:
                yield Chip(held.design.name, held.design.icon, Tone.BAD, "aqua-somnia.cards")
