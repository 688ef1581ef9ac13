"""The people, familiars and animals that a hero leads."""

from app.games.donjon.characters import narration
from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.sheet import Characteristic, hero_sheet
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Id
from app.world.refusal import Invalid


def most_followers(leader: Profile) -> int:
    """« CHARISME ». As many as the bonus."""
    return max(0, bonus(leader, Characteristic.CHARISME).amount)


def followers_of(campaign: Campaign, leader: str) -> list[Character]:
    return [one for one in campaign.cast if one.master == leader]


def side_of(campaign: Campaign, one: Character) -> Side:
    # Ruling: a follower fights on its leader's side.
    return campaign.characters.get(one.master, one).side


class Follow(Command):
    """Makes an adversary follow a hero, whose player then plays it."""

    type = "donjon.follow"

    character: Id
    leader: Id = ""
    """Without one, the adversary follows nobody, and goes back to the GM."""

    def run(self, draft: Draft) -> None:
        follower = draft.character(self.character)
        if follower.is_hero:
            raise Invalid("adversaries-only", field="character")
        follower = draft.put(follower.but(master=""))
        if self.leader:
            self._follow(draft, follower)
        else:
            draft.say(narration.follows_nobody(follower.named))

    def _follow(self, draft: Draft, follower: Character) -> None:
        hero_sheet(draft, self.leader)  # It refuses an adversary.
        leader = look_up(draft, self.leader)
        most, led = most_followers(leader), len(followers_of(draft.campaign, leader.id))
        code = "donjon.too-many-followers"
        draft.require(led < most, code, "donjon.bonuses", name=leader.name, n=most)
        follower = draft.put(follower.but(master=leader.id, veiled=False))
        draft.say(narration.follows(follower.named, leader.name))
