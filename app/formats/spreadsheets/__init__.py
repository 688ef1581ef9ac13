"""Cards, bestiaries and roll tables, in from a spreadsheet and out to one."""
