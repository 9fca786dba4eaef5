import { batch, useComputed, useSignalEffect } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { withFields } from "../state/typing";
import { IconButton } from "../ui/controls";
import { useSize } from "../ui/use-size";
import { Brush } from "./brush";
import { Gestures } from "./gestures";
import { pressKey, ZOOM_STEP } from "./keys";
import { css, palette } from "./palette";
import type { End, Surface } from "./surface";
import { fitted, Viewport, within } from "./viewport";

/** Going to an end zooms in, if need be, to this many pixels a square. */
const CLOSE_SCALE = 28;
const ENDS = [
  ["start", "S"],
  ["goal", "E"],
] as const;

/** Sizes a canvas for the screen's pixels, and clears it. */
function brushOn(canvas: HTMLCanvasElement | null, viewport: Viewport): Brush | undefined {
  const colours = palette.value;
  const context = canvas?.getContext("2d");
  if (!canvas || !context || viewport.width < 1 || viewport.height < 1) return undefined;
  const width = Math.round(viewport.width * devicePixelRatio);
  const height = Math.round(viewport.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, viewport.width, viewport.height);
  return new Brush(context, viewport, colours);
}

interface BoardProps {
  surface: Surface;
  /** They go in the footer, whose height is fixed, so they neither hide the board nor move it. */
  notes: string[];
  /** It goes before them. */
  legend?: ComponentChildren;
  /** What stands in for an answer. It lies over the board. */
  children: ComponentChildren;
}

/** Shows one surface for as long as it is mounted. */
export function Board({ surface, notes, legend, children }: BoardProps): JSX.Element {
  const { view } = surface;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const viewport = useComputed(() => {
    const [width, height] = size.value;
    const camera = view.camera.value ?? fitted(view.home.value, width, height);
    return new Viewport(
      camera,
      width,
      height,
      surface.down,
      surface.extent(),
      surface.hasHexagons?.(),
    );
  });
  const cursor = useComputed(() => {
    const square = view.cursor.value;
    return square && within(surface.extent(), square) ? square : undefined;
  });
  const description = useComputed(() =>
    cursor.value ? surface.describe(cursor.value).join(" · ") : "",
  );
  // The cursor is an element of its own, so that moving it redraws nothing.
  const cursorStyle = useComputed(() => {
    if (!cursor.value) return "display: none";
    const [x, y] = viewport.value.centre(cursor.value.x, cursor.value.y);
    return `translate: ${x}px ${y}px; --side: ${Math.max(viewport.value.scale, 6)}px`;
  });

  useSignalEffect(() => {
    if (viewport.value.width === 0) return;
    view.viewport = viewport.value;
    surface.prepare?.(viewport.value);
  });
  const groundCanvas = useMemo(() => document.createElement("canvas"), []);
  const ground = useComputed(() => {
    const brush = brushOn(groundCanvas, viewport.value);
    if (brush) surface.drawGround(brush);
    return brush;
  });
  useSignalEffect(() => {
    const brush = ground.value && brushOn(canvas.current, viewport.value);
    if (!brush) return;
    brush.copy(groundCanvas);
    surface.drawOver(brush);
  });
  useEffect(
    () =>
      canvas.current
        ? new Gestures(canvas.current, surface, () => viewport.value).listen()
        : undefined,
    [],
  );

  const zoom = (factor: number) => () => (view.camera.value = viewport.value.zoomed(factor));
  const goTo = (end: End) =>
    batch(() => {
      const scale = Math.max(viewport.value.scale, CLOSE_SCALE);
      const square = surface.approach?.(end);
      view.cursor.value = square;
      view.camera.value = square && { ...square, scale };
    });
  return (
    <>
      <div class="board" style={{ background: css(palette.value.margin) }}>
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={surface.label}
          aria-describedby="board-keys"
          onKeyDown={(event) => {
            if (pressKey(event, surface, viewport.value)) event.preventDefault();
          }}
        />
        <div class="cursor" style={cursorStyle} />
        <div class="messages">{children}</div>
      </div>
      <footer class="board-footer">
        <div class="words">
          <output class="readout" aria-label="Square" data-hint={surface.hint}>
            {description}
          </output>
          {legend}
          {notes.map((note) => (
            <p key={note} class="caveat">
              {note}
            </p>
          ))}
        </div>
        {surface.approach &&
          ENDS.filter(([end]) => surface.markers?.()[end].length).map(([end, letter]) => (
            <button
              key={end}
              type="button"
              class="icon"
              aria-label={`Go to ${letter}`}
              title={`Go to ${letter}`}
              onClick={withFields(() => goTo(end))}
            >
              <span class={`marker ${end}`}>{letter}</span>
            </button>
          ))}
        <IconButton icon={Minus} label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={zoom(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit" onClick={withFields(() => view.refit())} />
      </footer>
    </>
  );
}
