import {
  type Compound,
  compounds,
  findCompound,
  listCompounds,
  suggestCompounds,
} from "@elementapi/chemistry/compounds"
import {
  categoryLabels,
  type Element,
  elements,
  findElement,
  foldText,
  listElements,
  suggestElements,
} from "@elementapi/chemistry/elements"
import { analyzeFormula, type Localized } from "@elementapi/chemistry/formula"
import { compoundAddress, elementAddress } from "../catalogue/addresses.ts"
import { elementBySymbol } from "../catalogue/elements.ts"
import { texts } from "./texts.ts"

export type Hit = { readonly to: string } & (
  | { readonly kind: "element"; readonly element: Element }
  | { readonly kind: "compound"; readonly compound: Compound }
  | { readonly kind: "formula"; readonly text: string; readonly molarMass: number }
  | { readonly kind: "family"; readonly label: Localized }
  | { readonly kind: "equation" }
)

export interface Answer {
  readonly hits: ReadonlyArray<Hit>
  readonly note: Localized | undefined
}

const mostHits = 40
const arrow = /->|[→⇌]|<=>|\s=\s|\+.*=|=.*\+/

const elementHit = (element: Element): Hit => ({ kind: "element", element, to: elementAddress(element.symbol) })
const compoundHit = (compound: Compound): Hit => ({ kind: "compound", compound, to: compoundAddress(compound.slug) })
const inLab = (tool: string, q: string) => `/lab/${tool}?${new URLSearchParams({ q })}`
const say = (key: "nothing" | "nearest"): Localized => ({ tr: texts.tr[key], en: texts.en[key] })

/** What is written exactly so comes first (CO before Co), then what the text names, then what merely contains it. */
const records = (q: string): Array<Hit> => {
  const [element, compound] = [findElement(q), findCompound(q)]
  const [someElements, someCompounds] = [listElements({ q }), listCompounds({ q })]
  return [
    ...elements.filter(({ symbol }) => symbol === q).map(elementHit),
    ...compounds.filter(({ formula }) => formula === q).map(compoundHit),
    ...(element.ok ? [elementHit(element.value)] : []),
    ...(compound.ok ? [compoundHit(compound.value)] : []),
    ...(someElements.ok ? someElements.value.map(elementHit) : []),
    ...(someCompounds.ok ? someCompounds.value.map(compoundHit) : []),
  ]
}

/** "soy gaz", "halojenler" and "noble" all lead to the table with that family picked out. */
const families = (q: string): Array<Hit> => {
  const folded = foldText(q)
  const fits = (name: string) => foldText(name).startsWith(folded) || folded.startsWith(foldText(name))
  return Object.entries(categoryLabels)
    .filter(([, label]) => folded.length > 2 && Object.values(label).some(fits))
    .map(([id, label]) => ({ kind: "family", label, to: `/?only=${id}` }))
}

const answer = (hits: ReadonlyArray<Hit>, note?: Localized): Answer => ({
  hits: [...new Map(hits.map((hit) => [hit.to, hit])).values()].slice(0, mostHits),
  note,
})

/** A formula's own compounds; failing those, its molar mass. */
const formulaHits = (text: string): Array<Hit> => {
  const parsed = analyzeFormula(text)
  if (!parsed.ok) return []
  const { hillFormula, charge, molarMass } = parsed.value
  const element = elementBySymbol.get(parsed.value.text)
  if (element) return [elementHit(element)]
  // O2 and S8 are their elements too.
  const pure = elements.filter(({ symbol }) => Object.keys(parsed.value.atoms).join() === symbol)
  const known = compounds.filter((compound) => charge === 0 && compound.hillFormula === hillFormula)
  return [
    ...pure.map(elementHit),
    ...known.toSorted((a, b) => Number(b.formula === text) - Number(a.formula === text)).map(compoundHit),
    { kind: "formula", text: parsed.value.text, molarMass, to: inLab("molar-mass", parsed.value.text) },
  ]
}

export const search = (text: string): Answer => {
  const q = text.trim()
  if (arrow.test(q)) return answer([{ kind: "equation", to: inLab("balance", q) }])

  const found = [...records(q), ...families(q)]
  const formula = analyzeFormula(q)
  // Many a word can be spelt with symbols ("bakir", "iron"), so loose letters alone are no formula.
  const isWord = /^\p{L}+$/u.test(q)
  if (formula.ok) {
    const isRecased = formula.value.notes.some(({ code }) => code === "READ_AS")
    const slip = formula.value.notes.find(({ code }) => code === "DID_YOU_MEAN")
    const asFormula = [...(slip ? formulaHits(slip.formula) : []), ...formulaHits(q)]
    if (!isWord) return answer([...asFormula, ...found], slip?.message)
    if (!isRecased) return answer([...found, ...asFormula], slip?.message)
  } else if (formula.error.code === "AMBIGUOUS" && (!isWord || q.length <= 2)) {
    return answer(
      [...found.slice(0, 1), ...formula.error.suggestions.flatMap(formulaHits), ...found],
      formula.error.message,
    )
  }
  if (found.length > 0) return answer(found)
  const isMeantAsFormula = /\p{L}/u.test(q) && /[\d()[\]]/.test(q) && !/\p{Ll}{4}/u.test(q)
  if (!formula.ok && isMeantAsFormula) return answer([], formula.error.message)

  const nearest = [...suggestElements(q), ...suggestCompounds(q)].flatMap((id) => records(id).slice(0, 1))
  const hits = [...nearest, ...formulaHits(q)]
  return answer(hits, say(hits.length > 0 ? "nearest" : "nothing"))
}
