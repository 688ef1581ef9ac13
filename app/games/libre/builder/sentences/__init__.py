"""An action as sentences made of pick-lists. Each pick says which edit it stands for."""
