import pytest

from shutthebox.engine.errors import GameError
from shutthebox.hosts.classroom.door import Door
from shutthebox.hosts.classroom.tabs import Tabs
from shutthebox.teacher.store.database import open_database
from tests.teacher.periods import a_period


def test_a_period_has_room_for_200_books_and_their_pupils_can_still_come_back(tmp_path):
    with open_database(tmp_path) as database:
        _, store = a_period(database)
        door = Door(store, Tabs(store.books, 60), most_pages=60)
        for device in range(200):
            door.let_in(str(device), [None])
        first, second, *_ = store.class_list.pupils.values()
        for newcomers in ([None], [first, second]):
            with pytest.raises(GameError):
                door.let_in("late", newcomers)
        door.let_in("late", [first])
        assert store.books.open_on("late").pupils == (first,)
        assert len(store.class_list.pupils) == len(store.books.all()) == 200
