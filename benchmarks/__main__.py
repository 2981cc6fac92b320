"""`python -m benchmarks`: every subject's timings, as a Markdown table and as JSON."""

import argparse
import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path

from benchmarks.harness import Record, run_subject

SUBJECTS = sorted(
    path.stem for path in Path(__file__).parent.glob("[!_]*.py") if "\ndef run(" in path.read_text()
)


def as_row(record: Record) -> str:
    cells = [
        f"{value:.3g}" if isinstance(value, float) else str(value or "")
        for value in asdict(record).values()
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", type=Path, help="also write the records to this file")
    parser.add_argument("--only", nargs="+", choices=SUBJECTS, default=SUBJECTS)
    parser.add_argument("--scale", nargs="+", type=int, default=[1], help="1, 10 or both")
    options = parser.parse_args()

    columns = list(Record.__dataclass_fields__)
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    records = []
    for subject in options.only:
        for scale in options.scale:
            # A process each, so that one subject's memory and threads don't weigh on the next.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                for record in process.submit(run_subject, subject, scale).result():
                    print(as_row(record), flush=True)
                    records.append(asdict(record))
    if options.json:
        options.json.write_text(json.dumps(records, indent=2))


if __name__ == "__main__":
    main()
