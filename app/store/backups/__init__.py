"""The whole server in one file: writing it, keeping a series of them, and restoring one."""
