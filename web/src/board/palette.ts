// The boards' colours, as 0xRRGGBB.

import { computed } from "@preact/signals";
import { dark } from "../state/theme";

const LIGHT = {
  margin: 0xfafbfc,
  road: 0xffffff,
  rock: 0x2f3646,
  magma: 0xf4734a,
  costly: 0xb98a2e,
  cheap: 0x8fd694,
  portal: 0xd3c2fa,
  key: 0xffe27a,
  door: 0xd9a566,
  visit: 0xf7b8d6,
  "one-way": 0xd6e4f0,
  expanded: 0x8fb4f5,
  frontier: 0x6fe0b4,
  route: 0x5527d6,
  anyAngle: 0xd81b60,
  onRoutes: 0xf59ac4,
  casing: 0xffffff,
  start: 0x1d2230,
  goal: 0x5527d6,
  ink: 0x1d2230,
  over: 0xe8553b,
  under: 0xf4f7fc,
  tight: 0x9dbdf0,
  distances: [0xfff8dc, 0xd9efc0, 0x9fdbc8, 0x7fbfe0, 0x93a0e6],
};

const DARK: typeof LIGHT = {
  margin: 0x13161e,
  road: 0x1c202b,
  rock: 0x9aa3b8,
  magma: 0xe8592b,
  costly: 0xb98a2e,
  cheap: 0x3d7a48,
  portal: 0x5b43a0,
  key: 0x7d6a12,
  door: 0x7a4518,
  visit: 0x8a3561,
  "one-way": 0x3a4a5e,
  expanded: 0x3b62b8,
  frontier: 0x13906f,
  route: 0xd5c4ff,
  anyAngle: 0xffc247,
  onRoutes: 0x9c3568,
  casing: 0x14171f,
  start: 0xf2f4f8,
  goal: 0xd5c4ff,
  ink: 0xf2f4f8,
  over: 0xd9482f,
  under: 0x222836,
  tight: 0x33589c,
  distances: [0x2c8a72, 0x1d6a75, 0x224b7a, 0x2c316a, 0x261c45],
};

export type Palette = typeof LIGHT;
export const palette = computed(() => (dark.value ? DARK : LIGHT));

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** From `a` at 0 to `b` at 1. */
export function mix(a: number, b: number, share: number): number {
  const channel = (shift: number) =>
    Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** 256 colours that run evenly through the stops. */
export function ramp(stops: number[]): number[] {
  return Array.from({ length: 256 }, (_, index) => {
    const at = (index / 256) * (stops.length - 1);
    return mix(stops[Math.floor(at)], stops[Math.floor(at) + 1], at % 1);
  });
}

/** How strongly an expanded square's colour covers the ground under it. */
export const EXPANDED_COVER = 0.45;

export function costColour(colours: Palette, cost: number): number {
  const depth = 1 - 1 / (1 + Math.abs(Math.log(cost)) * 0.6);
  return mix(colours.road, cost > 1 ? colours.costly : colours.cheap, depth);
}
