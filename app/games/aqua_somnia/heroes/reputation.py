"""Page 7. What the world says of each hero and of the group.

Players propose, and the GM decides.
"""

from app.games.aqua_somnia.heroes import narration
from app.games.aqua_somnia.sheet import Reputation, hero_tile
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, parsed
from app.world.refusal import Conflict


def group_reputation(campaign: Campaign) -> Reputation:
    stored = campaign.setup.state.get("reputation")
    return parsed(Reputation, stored) if isinstance(stored, dict) else Reputation()


class ProposeReputation(Command):
    """Proposes a reputation for any hero, since the whole table debates it.

    It replaces any earlier proposal.
    """

    type = "aqua-somnia.propose-reputation"
    access = Access.PLAYER

    character: Id
    reputation: Reputation = Reputation()

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if self.reputation == hero_tile(one).reputation:
            raise Conflict("aqua-somnia.same-reputation", name=one.named)
        draft.write_sheet(one.id, proposed=self.reputation)
        draft.say(narration.reputation_proposed(draft.seat.name, one.named, self.reputation))


class SetReputation(Command):
    """Sets a hero's reputation and clears its proposal. Without `character`, sets the group's."""

    type = "aqua-somnia.reputation"

    character: Id = ""
    reputation: Reputation = Reputation()

    def run(self, draft: Draft) -> None:
        setup = draft.campaign.setup
        if self.character:
            one = draft.character(self.character)
            tile = hero_tile(one).but(reputation=self.reputation, proposed=None)
            draft.put(one.but(sheet=tile.to_json()))
            draft.say(narration.reputation_set(one.named, self.reputation))
        else:
            draft.put(setup.but(state={**setup.state, "reputation": self.reputation.to_json()}))
            draft.say(narration.group_reputation_set(self.reputation))


class DeclineReputation(Command):
    """Turns down the reputation that was proposed for a hero."""

    type = "aqua-somnia.decline-reputation"

    character: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if hero_tile(one).proposed is None:
            raise Conflict("aqua-somnia.nothing-proposed", name=one.named)
        draft.write_sheet(one.id, proposed=None)
        draft.say(narration.reputation_declined(one.named))
