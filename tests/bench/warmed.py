"""Loaded before the soak forks its servers, to spare each of them a third of its start."""

import app.games.ruines.game
import app.web.server
import tests.forking  # noqa: F401
from app.web.language import language

language("en")
