"""Page 12, "L'Invocateur". It heals its creatures in `archetypes/giving_pv.py`."""
