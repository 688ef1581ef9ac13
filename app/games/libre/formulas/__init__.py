"""Formulas, and the `@names` and dice in them."""
