"""Browsers, cut down to what the server can notice, because they share its cores."""
