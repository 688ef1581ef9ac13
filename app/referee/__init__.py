"""Decides commands, lists offers, takes actions back, and knows what each seat may see."""
