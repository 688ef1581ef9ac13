"""A gauge is a value with a maximum. The sheet's first one is its health."""
