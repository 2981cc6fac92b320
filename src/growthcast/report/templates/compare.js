// The economies and groups that the reader picks. The address holds them, so it can be passed on.
{
  const { places, colours, first } = JSON.parse(document.querySelector("#facts").textContent);
  const search = document.querySelector("#search");
  const status = document.querySelector("[role=status]");
  const unknown = (text) => `No economy or group with an outlook is called “${text}”.`;
  let picked;

  function pick(keys) {
    picked = [...new Set(keys)].flatMap((key) => places.filter((place) => place.key === key));
    picked = picked.slice(0, colours.length);
    history.replaceState(null, "", `#${picked.map((place) => place.key).join(",")}`);
    showNames();
    showTable();
    const rows = picked.flatMap(({ name, origin, path, five_years }) =>
      path.map(([year, growth_pct, income_usd], index) => ({
        name, origin, year, growth_pct, income_usd, ...(index ? {} : five_years),
      })),
    );
    for (const figure of figures) {
      figure.hidden = !picked.length;
      if (picked.length) choose(figure, rows);
    }
  }

  function showNames() {
    const buttons = picked.map((place, index) => {
      const onclick = () => pick(picked.filter((other) => other !== place).map(({ key }) => key));
      const button = element("button", { onclick, ariaLabel: `Remove ${place.name}` }, `${place.name} ×`);
      button.style.borderColor = colours[index];
      return button;
    });
    document.querySelector(".picked").replaceChildren(...buttons);
  }

  function showTable() {
    const table = document.querySelector("#comparison table");
    const names = picked.map(({ name, href }) =>
      element("th", { scope: "col", className: "figure" }, href ? element("a", { href }, name) : name),
    );
    table.tHead.rows[0].replaceChildren(element("th"), ...names);
    const isKnown = (label) => picked.some(({ figures }) => figures[label] !== "–");
    const lines = Object.keys(places[0].figures).filter(isKnown).map((label) => {
      const cells = picked.map(({ figures }) => element("td", { className: "figure" }, figures[label]));
      return element("tr", {}, element("td", {}, label), ...cells);
    });
    table.tBodies[0].replaceChildren(...lines);
  }

  search.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!letters(search.value)) return;
    const place = bestFit(places, ({ name, names }) => fit(search.value, name, names));
    status.textContent = "";
    if (!place) status.textContent = unknown(search.value);
    else if (picked.length === colours.length) status.textContent = `Up to ${colours.length} fit. Remove one first.`;
    else {
      pick([...picked.map(({ key }) => key), place.key]);
      search.value = "";
    }
  });
  // Before this script runs, Enter would load the page again and lose what was typed.
  search.form.querySelector("button").disabled = false;

  // An address that was typed, or copied from the end of a sentence, has other names and stray marks.
  function pickFromAddress() {
    const typed = new URLSearchParams(`=${location.hash.slice(1).replaceAll("&", "%26")}`).get("");
    const parts = typed.split(/[,;]/).map((part) => part.trim()).filter(letters);
    const found = parts.map(
      (part) =>
        places.find(({ key }) => key === part) ??
        places.find(({ key, name, names }) => fit(part, name, [key, ...names]) === 3),
    );
    const unread = parts.filter((_, index) => !found[index]);
    const keys = [...new Set(found.filter(Boolean).map(({ key }) => key))];
    pick(parts.length ? keys : first);
    const crowded = keys.slice(colours.length).map((key) => places.find((place) => place.key === key).name);
    status.textContent = [
      ...unread.map(unknown),
      crowded.length ? `Up to ${colours.length} fit, so this leaves out ${crowded.join(", ")}.` : "",
    ].join(" ").trim();
  }
  addEventListener("hashchange", pickFromAddress);
  pickFromAddress();

  document.querySelector("#copy").addEventListener("click", () =>
    navigator.clipboard.writeText(location.href).then(
      () => (status.textContent = "The link is copied."),
      () => (status.textContent = `The browser did not allow copying. The link is ${location.href}`),
    ),
  );
}
