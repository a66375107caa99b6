import { type Atoms, entriesOf } from "./symbols.ts"

const subscripts = "₀₁₂₃₄₅₆₇₈₉"
export const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

export const writeAtoms = (entries: ReadonlyArray<readonly [symbol: string, count: number]>): string =>
  entries.map(([symbol, count]) => (count === 1 ? symbol : `${symbol}${count}`)).join("")

/** Carbon, hydrogen, then the rest alphabetically; with no carbon, all alphabetically. */
export const hillOrder = (atoms: Atoms): string => {
  const rank = (symbol: string) =>
    atoms.C === undefined ? symbol : symbol === "C" ? "0" : symbol === "H" ? "1" : symbol
  return writeAtoms(entriesOf(atoms).sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1)))
}

/** A charge in the one plain-text form that can't be misread: `^2-`, `^+`, or nothing. */
export const chargeSuffix = (charge: number): string =>
  charge === 0 ? "" : `^${Math.abs(charge) === 1 ? "" : Math.abs(charge)}${charge > 0 ? "+" : "-"}`

const shift = (digits: string, alphabet: string) => digits.replace(/\d/g, (digit) => alphabet.charAt(Number(digit)))

/** Sets a formula or an equation, as this package writes them, for display: `SO4^2-` becomes `SO₄²⁻`. */
export const toUnicode = (text: string): string =>
  text
    .replace(
      /\^(\d*)([+-])/g,
      (_, size: string, sign: string) => shift(size, superscripts) + (sign === "+" ? "⁺" : "⁻"),
    )
    .replace(/(?<=[A-Za-z)\]}])\d+/g, (count) => shift(count, subscripts))
    .replace(" -> ", " → ")
