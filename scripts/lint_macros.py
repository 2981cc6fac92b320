"""Lint the SQL inside macros: python scripts/lint_macros.py [FILE...]

A file of macros renders to nothing, so sqlfluff alone finds no SQL in it. Here each macro that
holds a query is linted as a model would be, with each argument standing for its own name.
"""

import re
import sys
from pathlib import Path

from sqlfluff.core import FluffConfig, Linter

ROOT = Path(__file__).parents[1]
MACRO = re.compile(r"{%-? macro \w+\((.*?)\) -?%}\n(.*?)^{%-? endmacro", re.S | re.M)
UNPARSED = {"TMP", "LXR", "PRS"}
# A macro often takes its columns as one argument, so it can't keep to one column a line.
EXCUSED = "LT09"

linter, problems = Linter(config=FluffConfig.from_path(str(ROOT))), []
for path in [*map(Path, sys.argv[1:])] or sorted(ROOT.glob("macros/**/*.sql")):
    for macro in MACRO.finditer(text := path.read_text()):
        if not re.search(r"^\s*select\b", macro[2], re.M):
            continue
        names = re.findall(r"(?:^|,)\s*(\w+)", macro[1])
        arguments = "".join(f"{{% set {name} = '{name}' %}}" for name in names)
        found = linter.lint_string(f"{arguments}\n{macro[2]}").get_violations()
        above = text.count("\n", 0, macro.start(2))
        if UNPARSED & {each.rule_code() for each in found}:
            print(f"{path}:{above}: passed over, as sqlfluff can't parse it")
        else:
            found = [each for each in found if each.line_no > 1 and each.rule_code() != EXCUSED]
            problems += [f"{path}:{above + each.line_no - 1}: {each.desc()}" for each in found]
sys.exit("\n".join(problems) or None)
