"""The buttons of a fight. `screens/action_bar.py` puts them in order."""
