import { computed, effect, signal } from "@preact/signals";

const system = matchMedia("(prefers-color-scheme: dark)");

/** Follows the system until the user says otherwise. */
export const dark = signal(system.matches);
export const scheme = computed(() => (dark.value ? "dark" : "light"));

export function startTheme(): void {
  system.addEventListener("change", () => (dark.value = system.matches));
  effect(() => {
    document.documentElement.style.colorScheme = scheme.value;
  });
}
