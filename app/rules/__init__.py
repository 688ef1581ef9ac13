"""What a game is made of: commands, rules that roll and ask, odds, turns and effects."""
