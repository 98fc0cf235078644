import { createContext } from "react";

export const THEMES = { system: "As this device", light: "Light", dark: "Dark" };

/** Medusa keeps and applies the theme, and does not export its hook. */
export interface ThemeChoice {
  theme: keyof typeof THEMES;
  setTheme: (theme: keyof typeof THEMES) => void;
}

export const ThemeContext = createContext<ThemeChoice | null>(null);
