// Searching and sorting the table of economies. Both are kept while the tab is open.
{
  const box = document.querySelector(".economies");
  const table = box.querySelector("table");
  const search = document.querySelector("#search");
  const rows = [...table.tBodies[0].rows];
  const groups = [...document.querySelectorAll(".found-groups a")];
  const fold = document.querySelector(".no-outlook");
  const others = [...fold.querySelectorAll("a")];
  const headings = [...table.tHead.rows[0].cells];
  const state = JSON.parse(sessionStorage.getItem("growthcast-table")) ?? { column: 0, descends: false };

  const fitOf = ({ dataset }) => fit(search.value, dataset.name, dataset.names.split("|"));

  function show() {
    const economies = [...rows, ...others];
    const fits = new Map([...economies, ...groups].map((place) => [place, fitOf(place)]));
    const isSearching = letters(search.value) !== "";
    // A group that fits better than any economy shows its members, and nothing else.
    const best = bestFit([...economies, ...groups], (place) => fits.get(place));
    const members = best?.dataset.members?.split(" ");
    for (const group of groups) group.hidden = !isSearching || fits.get(group) < (members ? fits.get(best) : 1);
    for (const economy of economies) {
      economy.hidden = members ? !members.includes(economy.dataset.code) : !fits.get(economy);
    }
    fold.hidden = others.every((other) => other.hidden);
    fold.open = isSearching;
    fold.querySelector("span").textContent = others.filter((other) => !other.hidden).length;

    const isExact = (row) => fits.get(row) === 3;
    rows.sort((a, b) => isExact(b) - isExact(a) || byColumn(state.column, state.descends)(a, b));
    table.tBodies[0].append(...rows);
    box.scrollTop = 0;
    headings.forEach((heading, column) => {
      heading.ariaSort = column !== state.column ? null : state.descends ? "descending" : "ascending";
    });
    const count = rows.filter((row) => !row.hidden).length;
    document.querySelector(".search output").value =
      count === 0 && fold.hidden ? "No match" : count === 1 ? "1 economy" : `${count} economies`;
    sessionStorage.setItem("growthcast-table", JSON.stringify({ ...state, typed: search.value }));
  }

  search.value = state.typed ?? "";
  state.column = Math.min(state.column, headings.length - 1);
  show();
  search.addEventListener("input", show);
  search.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" || !letters(search.value)) return;
    // Of the two Koreas, the one with an outlook wins.
    const place = bestFit([...rows, ...groups, ...others], fitOf);
    (place?.querySelector("a") ?? place)?.click();
  });
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      state.descends = column === state.column ? !state.descends : heading.classList.contains("figure");
      state.column = column;
      show();
    });
  });
}
