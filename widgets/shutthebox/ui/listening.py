"""The words of the browser's own controls for speech, sounds and switches."""

from ..locale import say
from .controls import DeviceControl
from .views import SilenceWords

# Translators: A button, which has the device speak a question or a message.
READ_ALOUD = say("Read aloud")
SILENCE: SilenceWords = {
    # Translators: A button, which stops all sounds and speech.
    "begin": say("Turn the sound off"),
    "end": say("Turn the sound on"),
}
# Translators: A setting, for children who cannot read. The device speaks without being asked.
SPEAK_EVERYTHING = say("Speak every instruction and reply")
THIS_DEVICE: DeviceControl = {
    "kind": "device",
    "name": "device",
    "speak": SPEAK_EVERYTHING,
    "no_voice": say("This device has no voice for this language."),
    # Translators: A setting. A switch is a big button, for a child who cannot use a touch screen.
    "switches": say("Switches"),
    "options": [
        # Translators: A choice under "Switches".
        {"value": "none", "label": say("No switches")},
        # Translators: A choice under "Switches". Space and Enter are keys.
        {"value": "two", "label": say("Two: Space moves, and Enter chooses")},
        # Translators: A choice under "Switches". The highlight moves by itself.
        {"value": "3", "label": say("One, with slow scanning")},
        {"value": "1.5", "label": say("One, with quick scanning")},
    ],
}
