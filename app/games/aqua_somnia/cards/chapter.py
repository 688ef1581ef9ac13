"""The rules and commands of cards."""

from app.games.aqua_somnia.avatars.no_transfers import recount_pooled_coins
from app.games.aqua_somnia.cards.bank import ChangeMoney
from app.games.aqua_somnia.cards.crafting.card_maker import InventCard
from app.games.aqua_somnia.cards.crafting.craft import Craft
from app.games.aqua_somnia.cards.crafting.invent import Invent
from app.games.aqua_somnia.cards.crafting.patent import CopyRecipe, Patent
from app.games.aqua_somnia.cards.crafting.recipes import Learn
from app.games.aqua_somnia.cards.crafting.without_recipe import CraftWithoutRecipe
from app.games.aqua_somnia.cards.loot.creature_cards import Capture, Release
from app.games.aqua_somnia.cards.loot.ingredients import TakeIngredient
from app.games.aqua_somnia.cards.loot.searching import SearchCreature
from app.games.aqua_somnia.cards.loot.selling import SellCreature
from app.games.aqua_somnia.cards.loot.treasure import DrawTreasure
from app.games.aqua_somnia.cards.offers.action_bar import bar_proposals, replying
from app.games.aqua_somnia.cards.offers.chips import state_chips
from app.games.aqua_somnia.cards.playing.information_and_contact import (
    Contact,
    Information,
    Reply,
    Speak,
)
from app.games.aqua_somnia.cards.playing.play_card import PlayCard
from app.games.aqua_somnia.cards.playing.voyance import Voyance
from app.games.aqua_somnia.cards.playing.whistle import Whistle
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Cards(Chapter):
    title = Text("aqua-somnia.section.belongings")
    rules = (
        Rule("aqua-somnia.cards", page=32),
        Rule("aqua-somnia.holder", page=3, has_ruling=True),
        Rule("aqua-somnia.spell-cards", page=3, has_ruling=True),
        Rule("aqua-somnia.whistle", page=3, has_ruling=True),
        Rule("aqua-somnia.bank", page=3, has_ruling=True),
        Rule("aqua-somnia.loot", page=36, has_ruling=True),
        Rule("aqua-somnia.ingredients", page=36, has_ruling=True),
        Rule("aqua-somnia.craft", page=33, has_ruling=True),
        Rule("aqua-somnia.invent", page=33, has_ruling=True),
        Rule("aqua-somnia.card-maker", page=35, has_ruling=True),
    )
    commands = (
        *(PlayCard, Voyance, Whistle, Information, Contact, Speak, Reply),
        *(Capture, Release, SellCreature, SearchCreature, DrawTreasure, TakeIngredient),
        *(Learn, Patent, CopyRecipe, Craft, CraftWithoutRecipe, Invent, InventCard),
        ChangeMoney,
    )

    proposals = staticmethod(bar_proposals)
    gm_proposals = staticmethod(replying)
    chips = staticmethod(state_chips)
    after_step = staticmethod(recount_pooled_coins)
