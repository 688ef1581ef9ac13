"""The whole server in one file: writing it, keeping a folder of them, and restoring one."""
