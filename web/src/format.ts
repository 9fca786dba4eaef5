const twoDecimals = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false });
const grouped = new Intl.NumberFormat("en");
const twoDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** A number too great to have all its digits is marked as rounded. */
export const short = (value: number): string =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value)
    ? `≈${value.toExponential(2).replace("+", "")}`
    : twoDecimals.format(value);
export const count = (value: number): string => grouped.format(value);

/** A browser's clock ticks in tenths of a millisecond at best. */
export function duration(seconds: number): string {
  if (seconds < 0.95e-4) return "< 0.1 ms";
  return seconds < 1 ? `${twoDigits.format(seconds * 1000)} ms` : `${short(seconds)} s`;
}
