"""What the templates and the shared pages show of Ruines."""
