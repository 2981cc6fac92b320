// Searching and sorting the table of economies.
{
  const table = document.querySelector(".economies table");
  const search = document.querySelector("#search");
  const rows = [...table.tBodies[0].rows];
  // Without case, accents or spaces, so that "viet nam" finds Vietnam and "cote" Côte d'Ivoire.
  const letters = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

  const filter = () => {
    const typed = letters(search.value);
    for (const row of rows) {
      row.hidden = !letters(row.dataset.words).includes(typed) && letters(row.dataset.code) !== typed;
    }
    const count = rows.filter((row) => !row.hidden).length;
    document.querySelector("output").value =
      count === 0 ? "No match" : count === 1 ? "1 economy" : `${count} economies`;
  };
  filter();
  search.addEventListener("input", filter);
  search.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const coded = rows.find((row) => letters(row.dataset.code) === letters(search.value));
    (coded ?? table.querySelector("tbody tr:not([hidden])"))?.querySelector("a")?.click();
  });

  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const isFigure = heading.classList.contains("figure");
      const descends = heading.ariaSort ? heading.ariaSort === "ascending" : isFigure;
      const sign = descends ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = descends ? "descending" : "ascending";
      const compare = (a, b) => {
        if (!isFigure) return sign * a.textContent.localeCompare(b.textContent);
        const [x, y] = [a.dataset.value, b.dataset.value];
        return (x === "") - (y === "") || sign * (x - y);
      };
      rows.sort((a, b) => compare(a.cells[column], b.cells[column]));
      table.tBodies[0].append(...rows);
    });
  });
}
