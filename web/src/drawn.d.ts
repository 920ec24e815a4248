// The build writes drawn.js: the launcher, as tools/building/site/survey.py saw the PC send it.
import type { Band, Update } from "./messages";

/** A band's dots are deflated, in base 64. */
export const updates: (Omit<Update, "band"> & { band?: Omit<Band, "dots"> & { dots: string } })[];
/** Where each key takes the highlight from each choice, or at first from "". */
export const steps: Record<string, Record<string, string>>;
export const choices: { key: string; label: string; role: string; area: number[] }[];
