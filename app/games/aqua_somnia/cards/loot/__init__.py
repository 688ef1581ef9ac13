"""Page 36. A beaten adversary's card gives money, an object, a treasure or an ingredient."""
