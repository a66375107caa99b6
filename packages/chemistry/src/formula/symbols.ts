import { atomicMasses } from "../generated/atomic-masses.ts"
import { quote } from "../internal/outcome.ts"
import type { Localized } from "../result.ts"

/** One of the 118 symbols, as chemists write it. */
export type ElementSymbol = keyof typeof atomicMasses

/** How many atoms of each element, in order of first appearance. */
export type Atoms = Readonly<Partial<Record<ElementSymbol, number>>>

/** True for `Fe`; false for `fe` and `FE`. */
export const isElementSymbol = (text: string): text is ElementSymbol => Object.hasOwn(atomicMasses, text)

/** The symbol that `text` spells in any letter case, with the Turkish İ and ı read as I and i; otherwise `null`. */
export const toElementSymbol = (text: string): ElementSymbol | null => {
  const lower = text.replace(/[İı]/g, "i").toLowerCase()
  const symbol = lower.charAt(0).toUpperCase() + lower.slice(1)
  return isElementSymbol(symbol) ? symbol : null
}

export const notASymbol = (text: string): Localized => ({
  en: `${quote(text)} is not an element's symbol.`,
  tr: `${quote(text)} bir element simgesi değil.`,
})

export const entriesOf = (atoms: Atoms): Array<[ElementSymbol, number]> =>
  Object.entries(atoms).filter((entry): entry is [ElementSymbol, number] => isElementSymbol(entry[0]))
