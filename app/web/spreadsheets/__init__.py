"""Cards, bestiaries and tables, in from a spreadsheet and out to one."""
