"""Roll tables as people paste them: from a spreadsheet, Markdown, a PDF, a web page or a list."""
