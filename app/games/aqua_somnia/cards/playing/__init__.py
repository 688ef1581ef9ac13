"""Page 3. Playing a card: a dish, a potion, a spell or a whistle."""
