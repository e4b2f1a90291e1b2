"""What a charting library would cost: pip install bqplot pygal; python -m benchmarks.charts"""

import gzip
import subprocess
import sys
from pathlib import Path

START = "import ipykernel.ipkernel, anywidget, numpy, psutil"
CHARTS = {
    "no chart": "pass",
    "ours": "from shutthebox.drawing import charts; "
    "charts.bars('', '', [*map(str, range(46))], [0.02] * 46, None, 0.1).svg()",
    "pygal": "import pygal; chart = pygal.Bar(js=[]); chart.add('', range(46)); chart.render()",
    "bqplot": "import bqplot.pyplot as plot; plot.bar(numpy.arange(46), numpy.arange(46))",
}


def resident_mib(program: str) -> float:
    whole = f"{START}; {program}; print(psutil.Process().memory_info().rss / 2**20)"
    return float(subprocess.check_output([sys.executable, "-c", whole]))


def main() -> None:
    sizes = {name: resident_mib(program) for name, program in CHARTS.items()}
    for name, size in sizes.items():
        print(f"{name}: {size:.0f} MiB; ratio {size / sizes['no chart']:.2f}")
    scripts = Path(sys.prefix).glob("share/jupyter/labextensions/bqplot/static/*.js")
    weight = sum(len(gzip.compress(script.read_bytes())) for script in scripts)
    print(f"bqplot's scripts, compressed: {weight / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
