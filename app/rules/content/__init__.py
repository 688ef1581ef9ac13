"""What a game ships ready-made, and how it enters a campaign."""
