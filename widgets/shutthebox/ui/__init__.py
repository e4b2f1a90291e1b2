"""The browser's toolkit, and the views that its parts draw."""
