"""The buttons of this chapter, and what a card shows."""
