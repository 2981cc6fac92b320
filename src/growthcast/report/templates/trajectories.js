// The economies whose paths through the plane of fitness and income the reader picks.
for (const figure of document.querySelectorAll("figure[data-name=trajectories]")) {
  const { economies, colours, first } = JSON.parse(document.querySelector("#paths").textContent);
  // An economy keeps its colour when another is removed.
  const picked = new Map();
  const list = element("select", { ariaLabel: "Add an economy to the chart" });
  const buttons = element("p", { className: "picked" });
  figure.querySelector(".plot").before(element("div", { className: "search" }, list), buttons);

  function add(code) {
    const economy = economies.find((each) => each.code === code);
    if (economy) picked.set(economy, colours.find((colour) => ![...picked.values()].includes(colour)));
  }

  function show() {
    list.disabled = picked.size === colours.length;
    list.replaceChildren(
      new Option(list.disabled ? `Up to ${colours.length} fit. Remove one first.` : "Add an economy", ""),
      ...economies.filter((each) => !picked.has(each)).map(({ name, code }) => new Option(name, code)),
    );
    buttons.replaceChildren(
      ...[...picked].map(([economy, colour]) => {
        const onclick = () => (picked.delete(economy), show());
        const button = element("button", { onclick, ariaLabel: `Remove ${economy.name}` }, `${economy.name} ×`);
        button.style.borderColor = colour;
        return button;
      }),
    );
    const rows = [...picked].flatMap(([{ name, path }, colour]) =>
      path.map(([year, fitness, income_usd], index) => ({
        name, colour, year, fitness, income_usd, is_last: index === path.length - 1,
      })),
    );
    choose(figure, rows);
  }

  list.addEventListener("change", () => (add(list.value), show()));
  first.forEach(add);
  show();
}
