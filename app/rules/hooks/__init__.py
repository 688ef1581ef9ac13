"""What a game can override, by topic. `CardRules` is in `app/rules/card_rules.py`."""
