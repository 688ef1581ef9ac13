"""The sample: a fight against the clock on a drowned quay, and the adventure that follows it."""
