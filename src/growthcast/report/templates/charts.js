// Draws each figure's Vega-Lite spec at the width that it has, and saves it with its words.
const THEME = {{ theme | tojson }};
const [FONT, INK, SLATE] = [THEME.font, THEME.text.color, THEME.axis.labelColor];
const SAVED_WIDTH = 760;
const NARROW_WIDTH = 520;
const LEAST_WIDTH = 280;

const theme = (narrow) => ({ ...THEME, background: null, legend: { ...THEME.legend, columns: narrow ? 2 : 0 } });

function wrap(text, fits) {
  return String(text).split("\n").flatMap((paragraph) => {
    const lines = [];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}
const expressionFunctions = {
  wrap: (text, letters) => wrap(text, (line) => line.length <= letters),
};

// Rows that sliders.js or compare.js give a figure, in place of rows in its spec.
const chosenRows = new Map();

function draw(figure, holder, width) {
  const spec = JSON.parse(figure.querySelector("script").textContent);
  if (chosenRows.has(figure)) spec.datasets = { chosen: chosenRows.get(figure) };
  const narrow = width < NARROW_WIDTH;
  spec.params = [{ name: "narrow", value: narrow }, { name: "room", value: width }];
  if (spec.facet) {
    const [axis, spacing] = [54, 18];
    const room = width - axis + spacing;
    spec.columns = Math.max(1, Math.floor(room / (spec.usermeta.leastPanelWidth + spacing)));
    spec.spacing = { column: spacing, row: 22 };
    spec.spec.width = Math.floor(room / spec.columns - spacing);
  } else {
    Object.assign(spec, { width, autosize: { type: "fit-x", contains: "padding" } });
  }
  const options = { mode: "vega-lite", renderer: "svg", actions: false, expressionFunctions };
  return vegaEmbed(holder, spec, { ...options, config: theme(narrow) });
}

// The chart between its title and its source, at one width whatever the screen.
async function framed(figure) {
  const holder = document.createElement("div");
  const { view, finalize } = await draw(figure, holder, SAVED_WIDTH);
  const svg = new DOMParser().parseFromString(await view.toSVG(), "image/svg+xml").documentElement;
  finalize();
  const add = (tag, attributes) => {
    const node = svg.ownerDocument.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return svg.appendChild(node);
  };
  const margin = 24;
  const ruler = document.createElement("canvas").getContext("2d");
  let y = margin - 6;
  const write = (selector, size, weight, fill) => {
    ruler.font = `${weight} ${size}px ${FONT}`;
    for (const { textContent } of figure.querySelectorAll(selector)) {
      for (const line of wrap(textContent, (text) => ruler.measureText(text).width <= SAVED_WIDTH)) {
        y += Math.round(size * 1.4);
        add("text", { x: margin, y, fill, "font-family": FONT, "font-size": size, "font-weight": weight })
          .textContent = line;
      }
    }
  };

  const marks = [...svg.children];
  add("rect", { width: "100%", height: "100%", fill: "white" });
  write("h3", 19, 700, INK);
  y += 3;
  write(".measure", 13, 400, SLATE);
  add("g", { transform: `translate(${margin},${y + 16})` }).append(...marks);
  y += Number(svg.getAttribute("height")) + 22;
  write("figcaption p", 11, 400, SLATE);

  const size = { width: Math.max(SAVED_WIDTH, svg.getAttribute("width")) + 2 * margin, height: y + margin };
  svg.setAttribute("width", size.width);
  svg.setAttribute("height", size.height);
  svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(3 * image.width, 3 * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function save(figure, format) {
  const svg = await framed(figure);
  const name = `${document.body.dataset.page}-${figure.dataset.name}.${format}`;
  download(name, format === "png" ? await asPng(svg) : svg);
}

function download(name, blob) {
  element("a", { href: URL.createObjectURL(blob), download: name }).click();
}

const figures = [...document.querySelectorAll("figure")];
const drawn = new Map();
let drawing = Promise.resolve();

// A finger can't hover, so a tap shows the figures that a pointer would.
function showFiguresOnTap(view) {
  view.addEventListener("click", (event, item) => view.tooltip()(null, event, item, item?.tooltip));
}

async function drawAll() {
  delete document.body.dataset.drawn;
  for (const figure of figures) {
    const width = Math.max(LEAST_WIDTH, figure.clientWidth);
    const rows = chosenRows.get(figure);
    const earlier = drawn.get(figure);
    if (figure.hidden || (earlier?.width === width && earlier.rows === rows)) continue;
    // The old chart stays until the new one is ready, so that the page does not jump.
    const plot = figure.querySelector(".plot");
    const fresh = plot.cloneNode();
    const { view, finalize } = await draw(figure, fresh, width);
    showFiguresOnTap(view);
    plot.replaceWith(fresh);
    earlier?.finalize();
    drawn.set(figure, { width, rows, finalize });
    // Lets the browser paint the first chart before the last is drawn.
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.dataset.drawn = true;
}

const redraw = () => (drawing = drawing.then(drawAll));

function choose(figure, rows) {
  chosenRows.set(figure, rows);
  redraw();
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const asFigure = (value, digits = 1) =>
  value == null
    ? "–"
    : value
        .toLocaleString("en", {
          minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative",
        })
        .replace("-", "−");

// The charts push the sections down, so a link to one of them has to be followed again.
redraw().then(() => document.getElementById(location.hash.slice(1) || null)?.scrollIntoView());
let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(redraw, 200);
});
addEventListener("scroll", () => {
  document.querySelector("#vg-tooltip-element")?.classList.remove("visible");
});
for (const button of document.querySelectorAll(".save button")) {
  button.addEventListener("click", () => save(button.closest("figure"), button.value));
}
