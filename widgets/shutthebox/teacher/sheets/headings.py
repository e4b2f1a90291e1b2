"""The messages in which a catalogue lists the words that its teachers put in a spreadsheet.

Nobody is shown these. `scripts/sheet_words.py` gathers them into shipped_words.py.
"""

from ...locale import say_as

# Each key is the English that the reader takes those words for. words.py must know it.
HEADINGS = {
    # Translators: Never shown. So that their own sheets can be read, list the words that teachers
    # write, with commas between, in as many forms as are usual. Capitals, accents and the Arabic
    # article make no difference. Put each word in only one of these lists. Over the names of
    # pupils or of their groups, and as in "Pupil 2".
    "pupil": say_as("spreadsheet heading", "name, pupil, group, team, table"),
    # Translators: A list, with commas. Also as in "Player 2".
    "player": say_as("spreadsheet heading", "player"),
    # Translators: A list, with commas. Over how many played in each game.
    "players": say_as("spreadsheet heading", "players, number of players"),
    # Translators: A list, with commas. A school class, also as in "class mean".
    "class": say_as("spreadsheet heading", "class"),
    # Translators: A list, with commas. Over how many pupils got each score.
    "pupils": say_as("spreadsheet heading", "pupils, children"),
    # Translators: A list, with commas. Beside a score that is no pupil's.
    "teacher": say_as("spreadsheet heading", "teacher, example"),
    # Translators: A list, with commas. Over numbers that are never results.
    "date": say_as("spreadsheet heading", "date, time, age, row number, dice, rolls, moves"),
    # Translators: A list, with commas. Over each pupil's score. List whole phrases that would
    # mislead word by word, such as "number of points". Leave out a word that also means "note".
    "score": say_as("spreadsheet heading", "score, points"),
    # Translators: A list, with commas. Over a score or a winner.
    "result": say_as("spreadsheet heading", "result"),
    # Translators: A list, with commas. The plural, over several columns of results.
    "results": say_as("spreadsheet heading", "scores, results"),
    # Translators: A list, with commas. One go at the game, as in "Turn 2".
    "turn": say_as("spreadsheet heading", "turn, round, game, try"),
    # Translators: A list, with commas. Over what someone thought would happen, in each form that
    # goes with "score" or "winner".
    "guess": say_as("spreadsheet heading", "guess, prediction, expected"),
    # Translators: A list, with commas. Beside a pupil who did not play.
    "absent": say_as("spreadsheet heading", "absent, ill"),
    # Translators: A list, with commas. Written in place of 0, for a box that was shut.
    "shut": say_as("spreadsheet heading", "shut"),
    # Translators: A list, with commas. Beside any figure that sums up results.
    "total": say_as("spreadsheet heading", "total, mean, median, mode, range, highest, lowest"),
    # Translators: A list, with commas. Words for a total, a mean or the like that could also be a
    # child's name. List them only here: the reader asks before it leaves such a row out.
    "max": say_as("spreadsheet heading", "sum (also a name)"),
    # Translators: A list, with commas. Over how many times each result came up, in figures or in
    # tally marks.
    "frequency": say_as("spreadsheet heading", "frequency, tally"),
    # Translators: A list, with commas. Over a count of anything.
    "number": say_as("spreadsheet heading", "number, how many, times"),
    # Translators: A list, with commas. A player's place in the order of play. Leave out a word that
    # also means a place in a ranking.
    "seat": say_as("spreadsheet heading", "seat"),
    # Translators: A list, with commas. A place in a ranking, even if the word can also mean a seat.
    # The reader asks about these.
    "place": say_as("spreadsheet heading", "place, rank"),
    # Translators: A list, with commas. Over the seat that won each game.
    "winner": say_as("spreadsheet heading", "winner, who won, winning seat"),
    # Translators: A list, with commas. Over how many games each seat won.
    "wins": say_as("spreadsheet heading", "wins, games won"),
    # Translators: A list, with commas. The verb, as in "Which seat won?" or "Did you win?".
    "won": say_as("spreadsheet heading", "won, did you win"),
    # Translators: A list, with commas. First to sixth, in each form that goes with "turn".
    "nth": say_as("spreadsheet heading", "first, second, third, fourth, fifth, sixth"),
    # Translators: A list, with commas. Little words to pass over, as in "mean of the class".
    "": say_as("spreadsheet heading", "the, of, in, our"),
}
