// A scatter plot as one SVG element, legend included, so that it downloads as it shows.

import * as Plot from "@observablehq/plot";
import type { Experiment, Measurement } from "../engine/api";

export const MEASURES = {
  expanded: {
    title: "Nodes expanded",
    axis: "Nodes expanded",
    of: (point: Measurement): number => point.expanded,
  },
  time: {
    title: "Time",
    axis: "Time (µs)",
    of: (point: Measurement): number => point.seconds * 1e6,
  },
};
export type Measure = keyof typeof MEASURES;

/** From Okabe and Ito's colours for colour-blind readers. Each series has its own shape too. */
const STYLES: Partial<Record<string, [colour: string, shape: Plot.SymbolName]>> = {
  zero: ["#e69f00", "square"],
  manhattan3: ["#56b4e9", "triangle"],
  bound: ["#009e73", "diamond"],
  exact: ["#0072b2", "cross"],
};
const styleOf = (name: string) => STYLES[name] ?? (["#cc79a7", "circle"] as const);

const TOO_LONG = "not the shortest route";
const RING = { stroke: "currentColor", r: 4.5, strokeWidth: 0.6 };
const SERIES_SHIFT = 0.14;
const LEGEND_ROW = 18;

function legend(names: string[], width: number): { marks: Plot.Markish[]; height: number } {
  let [x, row] = [0, 0];
  const marks = names.flatMap((name) => {
    const text = name.length > 40 ? `${name.slice(0, 39)}…` : name;
    const room = 24 + text.length * 6.6;
    if (x > 0 && x + room > width) [x, row] = [0, row + 1];
    const place = { frameAnchor: "top-left", dx: x, dy: row * LEGEND_ROW } as const;
    x += room;
    return [{ name, text, place }];
  });
  const height = (row + 1) * LEGEND_ROW + 14;
  return {
    height,
    marks: marks.flatMap(({ name, text, place }) => {
      const [fill, symbol] = styleOf(name);
      const at = { ...place, dy: place.dy - height + 14 };
      const look = name === TOO_LONG ? RING : { fill, symbol, r: 3.5 };
      return [
        Plot.dot([0], { ...at, ...look, x: null, y: null }),
        Plot.text([text], { ...at, dx: at.dx + 9, lineAnchor: "middle" }),
      ];
    }),
  };
}

export function scatter(
  experiment: Experiment,
  measure: Measure,
  width: number,
  height: number,
): Element {
  const { axis, of } = MEASURES[measure];
  const points = experiment.points.filter((point) => point.length >= 0 && of(point) > 0);
  const tooLong = points.some((point) => point.suboptimal);
  const key = legend([...experiment.heuristics, ...(tooLong ? [TOO_LONG] : [])], width - 70);
  return Plot.plot({
    width,
    height,
    marginTop: key.height,
    marginLeft: 56,
    marginBottom: 40,
    style: { fontFamily: "'Inter Variable', sans-serif", fontSize: "11px" },
    ariaLabel: `${axis} against solution length`,
    x: {
      label: "Solution length (moves)",
      labelAnchor: "center",
      labelArrow: false,
      zero: true,
      nice: true,
      tickFormat: (length: number) => (Number.isInteger(length) ? String(length) : ""),
    },
    y: {
      label: `${axis}, log scale`,
      labelAnchor: "center",
      labelArrow: false,
      type: "log",
      nice: true,
      grid: true,
      ticks: 4,
    },
    marks: [
      ...experiment.heuristics.flatMap((name, index, all) => {
        const [fill, symbol] = styleOf(name);
        const series = points.filter((point) => point.heuristic === name);
        // Lengths are whole, so a slight shift keeps one series from hiding another.
        const shift = (index - (all.length - 1) / 2) * SERIES_SHIFT;
        const position = { x: (point: Measurement) => point.length + shift, y: of };
        return [
          Plot.dot(series, {
            ...position,
            fill,
            symbol,
            r: 2.6,
            fillOpacity: 0.8,
            ariaDescription: name,
          }),
          Plot.dot(
            series.filter((point) => point.suboptimal),
            { ...position, ...RING },
          ),
        ];
      }),
      ...key.marks,
    ],
  });
}

/** Black on white whatever the page's theme, at a size for a report. */
export function scatterFile(experiment: Experiment, measure: Measure): string {
  const svg = scatter(experiment, measure, 720, 450) as SVGElement;
  Object.assign(svg.style, { color: "black", background: "white" });
  return new XMLSerializer().serializeToString(svg);
}
