"""What a site's pages say by themselves, before Python has come or when it cannot."""

from ...locale import say

LESSON = {
    # Translators: How much has been downloaded. The value is a bare number, so keep the sign.
    "fetching": say("Getting ready… {percent}%"),
    "starting": say("Nearly ready…"),
    "not_fetched": say(
        "Part of this lesson could not be downloaded. "
        "Check that you are on the internet, then try again."
    ),
    "not_started": say("This lesson could not start. Close some other tabs, then try again."),
    "again": say("Try again"),
}
GALLERY = {
    "keeping": say("Saving the lessons on this device…"),
    "kept": say("✓ Ready to use with no internet."),
    "not_kept": say("The lessons could not be saved on this device, so they need the internet."),
}
NO_TRANSLATION = say(
    "This page is in English, as your language could not be downloaded. "
    "Check that you are on the internet, then try again."
)
