"""CSV, TSV, XLSX and ODS files as rows of cells, and rows as CSV."""
