import json

from shutthebox.teacher.store.typed_words import without_typed_words


def test_typed_words_go_from_a_save_and_from_the_earlier_work_inside_it():
    earlier = json.dumps({"words": "secret", "score": 3})
    saved = {"game": {"names": ["Ann", "Ben"], "turn": 2}, "earlier": [{"saved": earlier}]}
    cleaned = json.loads(without_typed_words(json.dumps(saved), ("names", "words")))
    assert cleaned["game"] == {"names": ["", ""], "turn": 2}
    assert json.loads(cleaned["earlier"][0]["saved"]) == {"words": "", "score": 3}


def test_earlier_work_that_cannot_be_read_is_not_stored():
    assert "Ann" not in without_typed_words(json.dumps({"saved": '{"names": ["Ann'}), ["names"])
