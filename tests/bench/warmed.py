"""Loaded before the soak forks its servers, to spare each of them a third of its start."""

from importlib import import_module

from app.web.language import language

for name in ("tests.forking", "app.web.server", "app.games.ruines.game"):
    import_module(name)
language("en").translate("size.kb", amount="1")
