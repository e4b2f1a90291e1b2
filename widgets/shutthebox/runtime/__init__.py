"""Runs the activities of one Page, whichever host the Page is on."""
