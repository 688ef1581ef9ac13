"""The duel, the shot, and the strikes that go with them."""
