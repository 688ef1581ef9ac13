"""After the dice: destiny, feats, surpassing and sacrifice, each with its cost and its result."""
