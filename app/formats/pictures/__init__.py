"""Pictures, from an upload to what is stored."""
