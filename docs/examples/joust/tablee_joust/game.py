"""The game, which the entry point in pyproject.toml names."""

from collections.abc import Iterator

from app.rules.draft import Draft
from app.rules.game import Game, Rule
from app.rules.placing import place_token
from app.rules.proposal import Proposal, Rank
from app.rules.status import Gauge, Status
from app.rules.turns import start_fight
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.scene import Layout
from app.world.text import Text, Translate
from tablee_joust.knight import Knight, change_vigour, knight_of
from tablee_joust.tilt import RULE, Tilt


class Joust(Game):
    id = "joust"
    rules = (Rule(RULE, Text("game.joust.name")),)
    commands = (Tilt,)
    plays_by_side = False
    layout = Layout.GRID

    def sheet(self, side: Side) -> type[Knight]:
        return Knight

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"joust.field.{path[0]}")

    def status(self, campaign: Campaign, character: Character) -> Status:
        knight = knight_of(character)
        vigour = Gauge(Text("joust.field.vigour"), knight.vigour, knight.vigour_max)
        return Status(vigour, down=not knight.vigour)

    def proposals(self, campaign: Campaign, character: Character) -> Iterator[Proposal]:
        for other in self.targets(campaign, character):
            tilt = Tilt(character=character.id, target=other.id)
            yield Proposal(
                tilt, Text("rule.joust.tilt.title"), RULE, "sabre", Rank.MAIN, target=other.id
            )

    def wound(self, draft: Draft, character: str, amount: int) -> None:
        change_vigour(draft, character, -amount)

    def heal(self, draft: Draft, character: str, amount: int) -> None:
        change_vigour(draft, character, amount)

    def set_sample(self, draft: Draft, translate: Translate) -> None:
        for side, name, skill in ((Side.HERO, "Azur", 3), (Side.ADVERSARY, "Sable", 2)):
            sheet = Knight(skill=skill).to_json()
            knight = draft.put(Character(id=draft.new_id(), name=name, side=side, sheet=sheet))
            place_token(draft, knight.id)
        start_fight(draft, draft.campaign.characters)
