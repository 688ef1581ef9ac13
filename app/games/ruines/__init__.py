"""Ruines (discovery kit), by Clément Drolez and Jean Corfa, indé12éditions."""

HOME_PAGE_RANK = 1
