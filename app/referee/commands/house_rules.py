"""Changing a number of the book for one campaign."""

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Text


class SetHouseRule(Command):
    """Changes one of the game's numbers for this campaign."""

    type = "campaign.house-rule"

    setting: Id
    """One of the `settings` that `GET /games/{game}/rules` lists for each rule."""
    value: Amount | None = None
    """Without one, it is the book's again."""

    def run(self, draft: Draft) -> None:
        setting = next(
            (each for each in game_of(draft).book.settings if each.id == self.setting), None
        )
        if setting is None:
            raise Invalid("invalid.choice", field="setting")
        value = setting.book if self.value is None else self.value
        if setting.among and value not in setting.among:
            raise Invalid("invalid.choice", field="value")
        if value < setting.least:
            raise Invalid("invalid.too-small", field="value", limit=setting.least)
        if value > setting.most:
            raise Invalid("invalid.too-big", field="value", limit=setting.most)
        setup = draft.campaign.setup
        rules = {id: number for id, number in setup.house_rules.items() if id != setting.id}
        if value != setting.book:
            rules[setting.id] = value
        draft.put(setup.but(house_rules=rules))
        key = "house-rule.dropped" if value == setting.book else "house-rule.set"
        key = "house-rule.chosen" if setting.ours else key
        told = Text(key, what=setting.label, value=value, book=setting.book)
        draft.note(told, rule=setting.rule, icon="book")


COMMANDS = (SetHouseRule,)
