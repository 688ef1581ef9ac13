"""The holder, the bank, loot and crafting."""
