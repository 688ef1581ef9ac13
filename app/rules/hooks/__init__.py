"""What a game can override, by topic. `CardRules` is the seventh, in `app/rules/card_rules.py`."""
