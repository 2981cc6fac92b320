// A click on a heading sorts a table by that column: by unrounded figures where it has them, with gaps last.
function byColumn(column, descends) {
  const sign = descends ? -1 : 1;
  return (a, b) => {
    const [x, y] = [a, b].map((row) => row.cells[column]);
    if (x.dataset.value === undefined) return sign * x.textContent.localeCompare(y.textContent);
    const [first, second] = [x.dataset.value, y.dataset.value];
    return (first === "") - (second === "") || sign * (first - second);
  };
}

for (const table of document.querySelectorAll("table.sorts")) {
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const descends = heading.ariaSort ? heading.ariaSort === "ascending" : heading.classList.contains("figure");
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = descends ? "descending" : "ascending";
      table.tBodies[0].append(...[...table.tBodies[0].rows].sort(byColumn(column, descends)));
    });
  });
}
