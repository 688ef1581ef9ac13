"""What the world says of each hero and of the group. Players propose, and the GM decides."""

from app.games.aqua_somnia.tile import Reputation, hero_tile, write
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, parsed
from app.world.refusal import Conflict
from app.world.text import Text, Words

RULE = "aqua-somnia.reputation"


def group_reputation(campaign: Campaign) -> Reputation:
    stored = campaign.setup.state.get("reputation")
    return parsed(Reputation, stored) if isinstance(stored, dict) else Reputation()


def in_words(reputation: Reputation) -> Words:
    nickname = reputation.nickname and Text("aqua-somnia.quoted", text=reputation.nickname)
    words = reputation.word or Text("aqua-somnia.reputation.neutral")
    for more in filter(None, (nickname, reputation.title, *reputation.circles)):
        words = Text("aqua-somnia.reputation.also", words=words, more=more)
    return words


class ProposeReputation(Command):
    """The whole table debates it, so any player may propose any hero's. The latest one stands."""

    type = "aqua-somnia.propose-reputation"
    access = Access.PLAYER

    character: Id
    reputation: Reputation = Reputation()

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if self.reputation == hero_tile(one).reputation:
            raise Conflict("aqua-somnia.same-reputation", name=one.named)
        write(draft, one.id, proposed=self.reputation)
        told = Text(
            "aqua-somnia.reputation.proposed",
            seat=draft.seat.name,
            name=one.named,
            words=in_words(self.reputation),
        )
        draft.note(told, rule=RULE, icon="crown")


class SetReputation(Command):
    """A hero's, which settles any proposal; or without a `character`, the group's."""

    type = "aqua-somnia.reputation"

    character: Id = ""
    reputation: Reputation = Reputation()

    def run(self, draft: Draft) -> None:
        words, setup = in_words(self.reputation), draft.campaign.setup
        if self.character:
            one = draft.character(self.character)
            tile = hero_tile(one).but(reputation=self.reputation, proposed=None)
            draft.put(one.but(sheet=tile.to_json()))
            told = Text("aqua-somnia.reputation.set", name=one.named, words=words)
        else:
            draft.put(setup.but(state={**setup.state, "reputation": self.reputation.to_json()}))
            told = Text("aqua-somnia.reputation.group-set", words=words)
        draft.note(told, rule=RULE, icon="crown")


class DeclineReputation(Command):
    type = "aqua-somnia.decline-reputation"

    character: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if hero_tile(one).proposed is None:
            raise Conflict("aqua-somnia.nothing-proposed", name=one.named)
        write(draft, one.id, proposed=None)
        draft.note(Text("aqua-somnia.reputation.declined", name=one.named), rule=RULE, icon="crown")
