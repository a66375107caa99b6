import { type Compound, compounds } from "@elementapi/chemistry/compounds"
import { type Element, elements } from "@elementapi/chemistry/elements"
import type { Atoms, ElementSymbol } from "@elementapi/chemistry/formula"
import { withElements } from "../catalogue/elements.ts"

export interface Pile {
  readonly element: Element
  readonly count: number
}

/** The atoms in the order in which they were written. */
export const pilesOf = (atoms: Atoms): Array<Pile> =>
  withElements(Object.entries(atoms).map(([symbol, count]) => ({ symbol, count })))

const countIn = ({ composition }: Compound, symbol: ElementSymbol) =>
  composition.find((part) => part.symbol === symbol)?.count ?? 0

/** The elements that some compound of the collection has. */
export const shelf = elements.filter(({ symbol }) => compounds.some((compound) => countIn(compound, symbol) > 0))

/** The formula of the bench after some atoms are added or taken. */
export const withAtoms = (atoms: Atoms, symbol: ElementSymbol, change: number): string =>
  Object.entries({ ...atoms, [symbol]: (atoms[symbol] ?? 0) + change })
    .map(([name, count]) => (count <= 0 ? "" : count <= 1 ? name : `${name}${Math.ceil(count)}`))
    .join("")

/** What must be added (a positive count) or taken away to turn the atoms into the compound. */
export const changesTo = (compound: Compound, atoms: Atoms): Array<Pile> =>
  pilesOf({ ...atoms, ...Object.fromEntries(compound.composition.map(({ symbol }) => [symbol, 0])) })
    .map(({ element }) => ({ element, count: countIn(compound, element.symbol) - (atoms[element.symbol] ?? 0) }))
    .filter(({ count }) => count !== 0)

export type Verdict =
  /** More than one are isomers. */
  | { readonly kind: "found"; readonly compounds: ReadonlyArray<Compound> }
  | { readonly kind: "element"; readonly element: Element }
  /** No compound of the collection has this element. */
  | { readonly kind: "absent"; readonly element: Element }
  /** The ratio is a compound's, and there is enough for several units of it. */
  | { readonly kind: "multiple"; readonly times: number }
  /** `counts`: the elements are a compound's, and only their numbers are off. */
  | { readonly kind: "counts" | "elements"; readonly changes: ReadonlyArray<Pile> }

/** What some atoms make, or else the most useful thing to say of them. It counts atoms, and knows of no reactions. */
export const judge = (atoms: Atoms, isKnown: (compound: Compound) => boolean = () => false): Verdict => {
  const piles = pilesOf(atoms)
  const [first, second] = piles
  if (first !== undefined && second === undefined) return { kind: "element", element: first.element }
  const absent = piles.find(({ element }) => !shelf.includes(element))
  if (absent !== undefined) return { kind: "absent", element: absent.element }

  const ranked = compounds
    .map((compound) => {
      const changes = changesTo(compound, atoms)
      const shared = piles.filter(({ element }) => countIn(compound, element.symbol) > 0).length
      return {
        compound,
        changes,
        otherElements: piles.length + compound.composition.length - 2 * shared,
        distance: changes.reduce((sum, { count }) => sum + Math.abs(count), 0),
      }
    })
    .sort(
      (a, b) =>
        a.otherElements - b.otherElements ||
        a.distance - b.distance ||
        Number(isKnown(a.compound)) - Number(isKnown(b.compound)),
    )

  const exact = ranked.filter(({ distance }) => distance === 0).map(({ compound }) => compound)
  if (exact.length > 0) return { kind: "found", compounds: exact }

  const alike = ranked.filter(({ otherElements }) => otherElements === 0)
  for (const { compound } of alike) {
    const [times = 0, ...others] = piles.map(({ element, count }) => count / countIn(compound, element.symbol))
    if (Number.isInteger(times) && others.every((other) => other === times)) return { kind: "multiple", times }
  }
  return { kind: alike.length > 0 ? "counts" : "elements", changes: ranked[0]?.changes ?? [] }
}
