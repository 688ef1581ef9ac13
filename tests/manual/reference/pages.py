"""The pages of the reference: an index, the shared commands, and one for each installed game."""

from itertools import groupby
from pathlib import Path

from app.games import GAMES
from app.i18n.language import language
from app.referee.commands import SHARED
from app.rules.command import Access, Command
from app.world.character import Side
from tests.manual.reference.fields import Fields
from tests.manual.reference.markdown import blocks, either, link, section, table

FOLDER = Path(__file__).resolve().parents[3] / "docs/reference"
ENGLISH = language("en")

NOTICE = "<!-- Written by scripts/reference from the code and the catalogues. Edit those. -->"
SENDERS = {
    Access.ANYONE: "anyone",
    Access.PLAYER: "a player",
    Access.OWNER: "the character's player",
    Access.GM: "the GM",
}


def pages():
    """Each text by its file's name."""
    texts = {f"{id}.md": _game_page(game) for id, game in GAMES.items()}
    texts |= {"README.md": _index(), "shared.md": _shared_page()}
    return {name: blocks(NOTICE, text) + "\n" for name, text in texts.items()}


def sendable(commands):
    return [command for command in commands if command.access is not Access.REFEREE]


def _index():
    games = ((f"[{_name(id)}]({id}.md)", ENGLISH.translate(f"game.{id}.pitch")) for id in GAMES)
    shared = "[Shared commands](shared.md)", "Those that every game has."
    return blocks(
        "# Reference",
        "A game's page has its rules with our rulings, its house rules, its commands, and the"
        " fields of its sheets and cards. [Commands](../commands.md) explains the notation.",
        table(("Page", "About"), (shared, *games)),
    )


def _shared_page():
    commands = sorted(sendable(SHARED), key=lambda command: command.type)
    fields = Fields(commands)
    by_noun = groupby(commands, lambda command: command.type.partition(".")[0])
    return blocks(
        "# Shared commands",
        "Every game has these. [Commands](../commands.md) explains the notation.",
        table(("About", "Commands"), ((noun, _links(group)) for noun, group in by_noun)),
        section("## Commands", *(_command(fields, command) for command in commands)),
        section("## Objects", *fields.objects()),
    )


def _game_page(game):
    commands = sorted(sendable(game.commands), key=lambda command: command.type)
    hero, adversary, traits = game.sheet(Side.HERO), game.sheet(Side.ADVERSARY), game.cards.traits
    fields = Fields([*commands, hero, adversary, traits])
    sheets = {"A sheet": hero}
    if hero is not adversary:
        sheets = {"A hero's sheet": hero, "An adversary's sheet": adversary}
    sections = {
        "Rules": _rules(game),
        "House rules": [_house_rules(game)],
        "Commands": [_links(commands), *(_command(fields, command) for command in commands)],
        **{heading: [fields.of(sheet)] for heading, sheet in sheets.items()},
        "A card's traits": [fields.of(traits)] if traits.model_fields else [],
        "Objects": fields.objects(),
    }
    return blocks(
        f"# {_name(game.id)}: reference",
        ENGLISH.translate(f"game.{game.id}.credit"),
        " · ".join(link(heading) for heading, parts in sections.items() if any(parts)),
        *(section(f"## {heading}", *parts) for heading, parts in sections.items()),
    )


def _rules(game):
    def row(rule):
        page = f" (page {rule.page})" if rule.page else ""
        ruling = ENGLISH(rule.ruling) if rule.ruling else ""
        return f"**{ENGLISH(rule.title)}**{page} `{rule.id}`", ENGLISH(rule.text), ruling

    return [
        blocks(title and f"### {title}", table(("Rule", "Summary", "Our ruling"), map(row, rules)))
        for title, rules in groupby(game.rules, lambda rule: ENGLISH(rule.section))
    ]


def _house_rules(game):
    titles = {rule.id: ENGLISH(rule.title) for rule in game.rules}
    rows = (
        (
            f"`{setting.id}`",
            titles[setting.rule],
            ENGLISH(setting.label),
            f"{setting.book} (ours)" if setting.ours else str(setting.book),
            either(map(str, setting.among or [f"{setting.least} to {setting.most}"])),
        )
        for setting in game.book.settings
    )
    return table(("Setting", "Rule", "Changes", "Book", "Can be"), rows)


def _command(fields, command):
    gm_only = () if command.access is Access.GM else command.gm_fields
    return blocks(
        f"### `{command.type}`",
        f"*Sent by {SENDERS[command.access]}.*",
        fields.of(command, without=Command.model_fields, gm_only=gm_only),
    )


def _links(commands):
    return ", ".join(link(f"`{command.type}`") for command in commands)


def _name(id):
    return ENGLISH.translate(f"game.{id}.name")
