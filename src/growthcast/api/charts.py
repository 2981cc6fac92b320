"""The report's fan chart, for a notebook or a file."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from growthcast.api.reading import places_named, reading
from growthcast.errors import InputError
from growthcast.files import written_whole

PNG_SCALE = 3


@dataclass(frozen=True)
class Chart:
    """A chart with its title and source. A notebook shows it, and `spec` is plain Vega-Lite."""

    spec: dict[str, Any] = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as SVG or PNG, by the file's ending."""
        import vl_convert

        path = Path(path)
        if path.suffix.lower() == ".svg":
            image = self._repr_svg_().encode()
        elif path.suffix.lower() == ".png":
            image = vl_convert.vegalite_to_png(self.spec, scale=PNG_SCALE)
        else:
            raise InputError(f"{path} must end in .svg or .png.")
        with written_whole(path) as draft:
            draft.write_bytes(image)

    def _repr_svg_(self) -> str:
        import vl_convert

        return vl_convert.vegalite_to_svg(self.spec)


def chart(name: str) -> Chart:
    """The fan chart of an economy or a group: real GDP growth in per cent a year, with its bands.

    gc.chart("Kenya").save("kenya.svg")
    """
    from growthcast.report.charts.theme import standalone
    from growthcast.report.sections.page_one import fan_chart

    with reading() as connection:
        places = places_named(connection, (name,))
        return Chart(standalone(fan_chart(places[0])))
