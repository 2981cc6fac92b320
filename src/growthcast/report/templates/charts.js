// Draws each figure's Vega-Lite spec at the width that it has, and saves it with its words.
const FONT = "'Helvetica Neue', Helvetica, Arial, sans-serif";
const [INK, SLATE, RULE] = ["#1d2733", "#5b6673", "#e6e9ed"];
const SAVED_WIDTH = 760;
const NARROW_WIDTH = 520;
const LEAST_WIDTH = 280;

const theme = (narrow) => ({
  font: FONT,
  background: null,
  aria: false,
  padding: { left: 1, right: 12, top: 8, bottom: 2 },
  view: { stroke: null },
  axis: {
    title: null, domain: false, ticks: false, gridColor: RULE, labelColor: SLATE, labelPadding: 7,
    labelFontSize: narrow ? 11 : 12, titleColor: SLATE, titleFontSize: 12, titleFontWeight: 400,
    titlePadding: 10,
  },
  legend: {
    orient: "top", columns: narrow ? 2 : 0, labelColor: INK, labelFontSize: 12, offset: 18,
    columnPadding: 16, symbolType: "square", symbolSize: 130, symbolStrokeWidth: 3,
    titleColor: SLATE, titleFontSize: 12, titleFontWeight: 400,
  },
  line: { strokeWidth: 2.2, strokeJoin: "round" },
  text: { color: INK, fontSize: narrow ? 11 : 12 },
});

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

function draw(figure, element, width) {
  const spec = JSON.parse(figure.querySelector("script").textContent);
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
  return vegaEmbed(element, spec, { ...options, config: theme(narrow) });
}

// The chart between its title and its source, at one width whatever the screen.
async function framed(figure) {
  const holder = document.createElement("div");
  const drawn = await draw(figure, holder, SAVED_WIDTH);
  const svg = new DOMParser().parseFromString(await drawn.view.toSVG(), "image/svg+xml").documentElement;
  drawn.finalize();
  const add = (tag, attributes) => {
    const element = svg.ownerDocument.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return svg.appendChild(element);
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
  const href = URL.createObjectURL(format === "png" ? await asPng(svg) : svg);
  const download = `${document.body.dataset.page}-${figure.dataset.name}.${format}`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

const figures = [...document.querySelectorAll("figure")];
const views = new Map();
let drawnWidth;
let drawing = Promise.resolve();

async function drawAll() {
  const width = Math.max(LEAST_WIDTH, document.querySelector("main").clientWidth);
  if (width === drawnWidth) return;
  drawnWidth = width;
  for (const figure of figures) {
    views.get(figure)?.finalize();
    views.set(figure, await draw(figure, figure.querySelector(".plot"), width));
    // Lets the browser paint the first chart before the last is drawn.
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.dataset.drawn = width;
}

const redraw = () => (drawing = drawing.then(drawAll));
// The charts push the sections down, so a link to one of them has to be followed again.
redraw().then(() => document.getElementById(location.hash.slice(1) || null)?.scrollIntoView());
let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(redraw, 200);
});
for (const button of document.querySelectorAll(".save button")) {
  button.addEventListener("click", () => save(button.closest("figure"), button.value));
}
