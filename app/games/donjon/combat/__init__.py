"""« Les combats », « Les dégâts » and « La classe d'armure »."""
