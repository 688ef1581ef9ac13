"""Page 12, "Le prêtre". It pays for an ally's reroll in `rolls/reroll.py`."""
