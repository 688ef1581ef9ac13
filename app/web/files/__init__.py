"""Files on their way in and out: pictures, maps, spreadsheets and archives."""
