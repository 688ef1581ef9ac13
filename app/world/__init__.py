"""What a campaign is made of, whatever its game. Every value here is immutable."""
