"""Loaded before the soak forks its servers, to spare each of them a third of its start."""

from importlib import import_module

from app.i18n.language import language

for name in ("tests.helpers.server.forked", "app.cli.serve", "app.games.ruines.game"):
    import_module(name)
language("en").translate("size.kb", amount="1")
