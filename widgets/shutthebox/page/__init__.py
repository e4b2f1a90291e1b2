"""One visitor's copy of one lesson, whichever host it is on."""
