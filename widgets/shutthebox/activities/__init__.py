"""A folder for each activity: its presenter, widget, script and styles."""
