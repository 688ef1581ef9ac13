"""How a game divides a round, and what it notes about each fighter meanwhile."""

from typing import Any, ClassVar, Self

from app.rules.draft import Draft
from app.rules.hooks.base import Hooks
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Model, parsed
from app.world.fights.fight import Fight
from app.world.text import Text
from app.world.waiting.question import Cost


class TurnState(Model):
    """What a fighter has done this round. A game adds its fields, which everyone can read."""

    @classmethod
    def of(cls, campaign: Campaign, character: str) -> Self | None:
        """None for whoever is not in a fight."""
        state = campaign.fight.states.get(character) if campaign.fight else None
        return None if state is None else parsed(cls, state)

    @classmethod
    def write(cls, draft: Draft, character: str, /, **fields: Any) -> None:
        """Outside a fight, nothing is counted."""
        fight, before = draft.campaign.fight, cls.of(draft.campaign, character)
        if fight and before and (after := before.but(**fields)) != before:
            draft.put(fight.but(states={**fight.states, character: after.to_json()}))

    @staticmethod
    def cost(character: str, field: str, unit: Text) -> Cost:
        """One point of a field, such as an action."""
        return Cost(Fight.collection, "fight", ("states", character, field), 1, unit)


class TurnRules(Hooks):
    state: ClassVar[type[TurnState]] = TurnState
    """Each fighter gets a blank one when a round begins."""

    def order(self, fight: Fight, /) -> tuple[str, ...]:
        """The turns of the fight's round: sides, fighters or phases."""
        return fight.order

    def place_latecomer(self, draft: Draft, play: Play, one: Character, /) -> None:
        """For an adversary met during the fight, who is last in the order unless this moves it.

        `play` rolls without asking. The party may not see it, so each line has to name it.
        """

    def label(self, campaign: Campaign, turn: str, /) -> Text:
        """The turn is nobody's when its fighter is hidden, or was the last and has left."""
        fighter = campaign.characters.get(turn)
        return Text("fight.turn-of", name=fighter.named) if fighter else Text("fight.turn-of-none")

    def hint(self, campaign: Campaign, /) -> Text | None:
        return None

    def has_turn(self, campaign: Campaign, fighter: Character, /) -> bool:
        """Whether a fighter may open a door or handle a card at this point of the round."""
        return campaign.fight is None or campaign.fight.turn in (fighter.id, fighter.side)

    def has_acted(self, campaign: Campaign, character: str, /) -> bool:
        """Whether its turn has yet to end, though its action is spent."""
        return False

    def is_helpless(self, campaign: Campaign, character: Character, /) -> bool:
        """Whether it cannot even give a card or answer a call, though it may not be down."""
        return False
