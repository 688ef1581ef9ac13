"""The zips in which a campaign, or a seat's own notes, leave a server."""
