"""What the rules and the referee ask of a map. Points are in squares, whatever the layout."""
