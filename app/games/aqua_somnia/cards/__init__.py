"""Pages 3 and 32 to 36: the cards, the holder, the bank, loot and crafting."""
