"""Every query that the project shows to its users."""

import re

from jinja2 import Template

from support.warehouse import ROOT

ANALYSES = {
    path.name: Template(path.read_text()).render(ref=str)
    for path in sorted((ROOT / "analyses").glob("*.sql"))
}
DOCUMENTED = {
    f"{path.relative_to(ROOT)}:{number}": query
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for number, query in enumerate(re.findall(r"```sql\n(.*?)```", path.read_text(), re.S), 1)
}
QUERIES = ANALYSES | DOCUMENTED
