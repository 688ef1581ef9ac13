"""The roll buttons of a sheet."""
