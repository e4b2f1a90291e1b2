from hypothesis import given
from hypothesis import strategies as st

from shutthebox.hosts.classroom.copies import _changes

KEYS = st.sampled_from("abcdefghij")
LONGEST_ROW = 9000


@given(st.dictionaries(KEYS, st.integers(0, LONGEST_ROW)), st.sets(KEYS))
def test_the_changes_bring_any_copy_up_to_date_in_small_slices(lengths, held):
    rows = {key: ("saves", ["x" * length]) for key, length in lengths.items()}
    *earlier, last = slices = [*_changes("1", {"name": "7B"}, rows, held)]
    added = [item for one in slices for item in one["added"].items()]
    assert sorted(added) == sorted((key, rows[key]) for key in rows.keys() - held)
    assert set(last["dropped"]) == held - rows.keys()
    # A browser that is cut off before the last slice must be left with its older copy, whole.
    assert last["label"]
    assert not any(one["label"] or one["dropped"] for one in earlier)
    for one in slices:
        assert sum(lengths[key] for key in one["added"]) <= 12_000 + LONGEST_ROW
