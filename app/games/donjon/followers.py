"""A hero can lead as many followers as its Charisme bonus. They fight on its side."""

from app.games.donjon.classes import hero_sheet
from app.games.donjon.profile import Profile, look_up
from app.games.donjon.words import Characteristic
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Text

RULE = "donjon.bonuses"


def most_followers(leader: Profile) -> int:
    return max(0, leader.bonus(Characteristic.CHARISME).amount)


def followers_of(campaign: Campaign, leader: str) -> list[Character]:
    return [one for one in campaign.cast if one.master == leader]


def camp_of(campaign: Campaign, one: Character) -> Side:
    return campaign.characters.get(one.master, one).side


class Follow(Command):
    """The `leader`'s player then plays it. Without a leader, it goes back to the GM."""

    type = "donjon.follow"

    character: Id
    leader: Id = ""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if one.is_hero:
            raise Invalid("adversaries-only", field="character")
        one = draft.put(one.but(master=""))
        if not self.leader:
            return draft.note(Text("donjon.unfollows", name=one.named), rule=RULE, icon="user")
        hero_sheet(draft, self.leader)
        leader = look_up(draft, self.leader)
        most, led = most_followers(leader), len(followers_of(draft.campaign, leader.id))
        draft.require(led < most, "donjon.too-many-followers", RULE, name=leader.name, n=most)
        one = draft.put(one.but(master=leader.id, veiled=False))
        told = Text("donjon.follows", name=one.named, leader=leader.name)
        return draft.note(told, rule=RULE, icon="user")
