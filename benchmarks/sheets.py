"""How reading a sheet grows with its rows: python -m benchmarks.sheets"""

import csv
import io
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import openpyxl

from shutthebox import Rules, read_results

RULES = Rules(variation=3, cards=9, doubles_end_turn=False)
FEW, MANY, TRIES = 600, 6_000, 7

Rows = list[list[int | str]]


def one_score_each(count: int) -> Rows:
    scores = random.Random(1).choices(range(2, 40), k=count)
    pupils: Rows = [[f"Pupil {n}", score] for n, score in enumerate(scores)]
    return [["Name", "Score"], *pupils, ["Total", sum(scores)]]


def three_turns_in_groups(count: int) -> Rows:
    dice = random.Random(1)
    rows: Rows = [["Name", "Turn 1", "Turn 2", "Turn 3", "Total"]]
    for place in range(count):
        turns = dice.choices(range(2, 40), k=3)
        if place % 10 == 9:
            rows.append([f"Mean for table {place}", 10, 10, "9.5"])
        elif place % 10 == 4:
            rows.append([f"Pupil {place}", "absent"])
        else:
            rows.append([f"Pupil {place}", *turns, sum(turns)])
    return rows


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def as_xlsx(rows: Rows) -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def seconds_for(read: Callable[[], object]) -> float:
    start = time.process_time()
    read()
    return time.process_time() - start


def peak_of(read: Callable[[], object]) -> int:
    tracemalloc.start()
    read()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def compare(name: str, small: Path, big: Path) -> None:
    def read_small() -> None:
        # Ten files' worth, so that both timings are long enough to trust.
        for _ in range(MANY // FEW):
            read_results(small, RULES)

    def read_big() -> None:
        read_results(big, RULES)

    pairs = [(seconds_for(read_small), seconds_for(read_big)) for _ in range(TRIES)]
    few, many = min(one for one, _ in pairs) * FEW / MANY, min(one for _, one in pairs)
    less, more = peak_of(lambda: read_results(small, RULES)), peak_of(read_big)
    print(
        f"{name}: {MANY:,} rows take {many:.2f} s and {more / 2**20:.1f} MiB, which is "
        f"{many / few:.1f} × the time and {more / less:.1f} × the memory of {FEW:,}"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, big = Path(folder, "small"), Path(folder, "big")
        for layout in (one_score_each, three_turns_in_groups):
            for save in (as_csv, as_xlsx):
                small.write_bytes(save(layout(FEW)))
                big.write_bytes(save(layout(MANY)))
                compare(f"{layout.__name__} {save.__name__}", small, big)


if __name__ == "__main__":
    main()
