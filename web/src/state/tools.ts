import { computed, signal } from "@preact/signals";
import { terrain } from "./maze";
import { USUAL_SIGNS } from "./signs";

export const mazeTool = signal<"pan" | "wall" | "rock" | "magma" | "costly" | "sign" | "erase">(
  "rock",
);
/** Only a maze with thin walls has the tool for them. */
export const mazeToolInUse = computed(() =>
  mazeTool.value === "wall" && !terrain.value.walls ? "rock" : mazeTool.value,
);
export const paintedSign = signal(USUAL_SIGNS[0]);
export const knightTool = signal<"pan" | "target" | "block">("target");
