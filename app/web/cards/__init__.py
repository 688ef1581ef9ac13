"""The screens for cards and money."""
