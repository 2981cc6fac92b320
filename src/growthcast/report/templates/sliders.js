// Redraws the forecast for the sliders' values and years. A page has no database, so this repeats
// the production function of `what_if`, and a test holds the two together.
for (const panel of document.querySelectorAll(".sliders")) {
  const facts = JSON.parse(panel.querySelector(":scope > script").textContent);
  const baseline = facts.years.map((row) => Object.fromEntries(facts.columns.map((name, at) => [name, row[at]])));
  const form = panel.querySelector("form");
  const sliders = [...form.querySelectorAll("[type=range]")];
  const fields = [...form.querySelectorAll("input, select")];
  const storageKey = `growthcast-sliders-${facts.country}`;
  const signed = (value, digits) => (value > 0 ? "+" : "") + asFigure(value, digits);
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const yearFields = (lever) => ["from", "to"].map((end) => form.elements[`${lever}_${end}`]);
  const yearsOf = (lever) => yearFields(lever).map((field) => Number(field.value));
  const moved = () => sliders.filter((slider) => slider.valueAsNumber);

  // A change in participation opens evenly and stays; the others hold in their own years alone.
  function setting(lever, year) {
    if (!form.elements[lever]) return 0;
    const [first, last] = yearsOf(lever);
    const share =
      lever === "female_participation_change_pp"
        ? clamp((year - first + 1) / (last - first + 1), 0, 1)
        : year >= first && year <= last;
    return form.elements[lever].valueAsNumber * share;
  }

  // Each year's growth in log points, with `added(lever, year)` on top of the forecast's inputs.
  function supply(added) {
    let [outputOverCapital, earlierLabourGain] = [facts.outputCapitalRatio, 0];
    return baseline.map((row) => {
      const [share, add] = [row.capital_share, (lever) => added(lever, row.year)];
      if (share === null) return 0;
      const women = row.female_participation_pct;
      const moreWomen = clamp(add("female_participation_change_pp"), -women, 100 - women);
      const labourGain = 100 * Math.log1p((moreWomen / 100) * row.women_per_worker);
      const labour = row.labour_growth_pct + labourGain - earlierLabourGain;
      const skills = row.human_capital_growth_pct + add("human_capital_growth_change_pp");
      const beforeCapital = row.tfp_growth_pct + add("tfp_growth_change_pp") + (1 - share) * (skills + labour);
      const onOldCapital = outputOverCapital * Math.exp(beforeCapital / 100);
      const rate = Math.max(row.implied_investment_pct + add("investment_change_pp") * row.investment_scale, 0);
      // The year's investment is a share of output, which the new capital itself raises.
      let factor = 1;
      for (let step = 0; step < 20; step++) {
        factor = 1 - row.depreciation_pct / 100 + (rate / 100) * onOldCapital * factor ** share;
      }
      [outputOverCapital, earlierLabourGain] = [onOldCapital * factor ** (share - 1), labourGain];
      return beforeCapital + 100 * share * Math.log(factor);
    });
  }

  function path() {
    const [changed, unchanged] = [supply(setting), supply(() => 0)];
    let gain = 1;
    return baseline.map(({ year, growth_pct: baseline_pct }, index) => {
      const supplied = (100 + baseline_pct) * Math.exp((changed[index] - unchanged[index]) / 100) - 100;
      const growth_pct = supplied + setting("growth_change_pp", year);
      gain *= (100 + growth_pct) / (100 + baseline_pct);
      return { year, baseline_pct, growth_pct, gain };
    });
  }

  const span = (first, last) => (first === last ? `${first}` : `${first}–${String(last).slice(2)}`);

  function results(rows) {
    const five = rows.filter(({ year }) => year >= facts.firstYear).slice(0, 5);
    const average = (field) =>
      asFigure(100 * five.reduce((level, row) => level * (1 + row[field] / 100), 1) ** (1 / five.length) - 100);
    const tested = rows.findLast(({ year }) => year <= facts.testedYear);
    const shown = [
      [`Growth, ${span(five[0].year, five.at(-1).year)}`, `${average("growth_pct")}%`, `forecast: ${average("baseline_pct")}%`],
      [`GDP in ${tested.year}`, `${signed(100 * tested.gain - 100, 1)}%`, "against the forecast"],
    ];
    if (!facts.income) return shown;
    const reached = (gainOf) =>
      rows.find((row, index) => facts.income[index] * gainOf(row) >= facts.threshold)?.year ??
      `after ${rows.at(-1).year}`;
    return [...shown, ["High income", reached((row) => row.gain), `forecast: ${reached(() => 1)}`]];
  }

  function update() {
    for (const slider of sliders) {
      const digits = slider.step.split(".")[1]?.length ?? 0;
      slider.labels[0].querySelector("b").textContent = signed(slider.valueAsNumber, digits);
    }
    form.elements.save.disabled = !moved().length;
    // A saved or printed chart has to say what was set.
    const settings = moved().map(
      ({ labels, name }) => `${labels[0].querySelector("span").textContent.toLowerCase()} in ${span(...yearsOf(name))}`,
    );
    panel.querySelector(".measure").textContent = [measure, ...settings].join("; ");

    const rows = path();
    const figures = results(rows).map(([label, ...texts]) =>
      element("div", {}, element("dt", {}, label), ...texts.map((text) => element("dd", {}, text))),
    );
    panel.querySelector(".key-figures").replaceChildren(...figures);
    choose(panel.querySelector("figure"), rows);
    sessionStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(new FormData(form))));
  }

  // Two files with one scenario's name would clash in the build, so no name is given twice.
  function freshName() {
    const used = JSON.parse(sessionStorage.getItem(`${storageKey}-saved`)) ?? [];
    const now = new Date().toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
    // A spreadsheet would run a name that starts like a formula.
    const wanted = form.elements.scenario.value.replace(/^[\s=+\-@]+/, "").trim() || `Settings of ${now}`;
    let name = wanted;
    for (let count = 2; used.includes(name.toLowerCase()); count++) name = `${wanted} (${count})`;
    sessionStorage.setItem(`${storageKey}-saved`, JSON.stringify([...used, name.toLowerCase()]));
    return name;
  }

  function saveScenario() {
    const scenario = freshName();
    const lines = moved().map(({ name, value }) =>
      [`"${scenario.replaceAll('"', '""')}"`, facts.country, name, ...yearsOf(name), value].join(),
    );
    const text = ["\ufeffscenario,country,lever,from_year,to_year,value", ...lines, ""].join("\n");
    const words = `${document.body.dataset.page} ${scenario}`.match(/[\p{L}\p{N}]+/gu);
    download(`scenario-${words.join("-")}.csv`, new Blob([text], { type: "text/csv" }));
  }

  // From July, most of the year is past.
  const today = new Date();
  const years = baseline.map(({ year }) => year);
  const start = clamp(today.getFullYear() + (today.getMonth() >= 6), years[0], years.at(-1));
  for (const { name, dataset } of sliders) {
    const usual = [start, Math.min(start + Number(dataset.years) - 1, years.at(-1))];
    yearFields(name).forEach((field, end) => {
      field.append(...years.map((year) => new Option(year, year, year === usual[end], year === usual[end])));
      field.addEventListener("input", () => {
        const [first, last] = yearsOf(name);
        if (first > last) yearFields(name)[1 - end].value = field.value;
      });
    });
  }
  const kept = JSON.parse(sessionStorage.getItem(storageKey)) ?? {};
  for (const field of fields) {
    if (field.name in kept && (!field.options || years.includes(Number(kept[field.name])))) field.value = kept[field.name];
  }

  const measure = panel.querySelector(".measure").textContent;
  update();
  form.addEventListener("input", update);
  // The event comes before the form is reset.
  form.addEventListener("reset", () => setTimeout(update));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    saveScenario();
  });
}
