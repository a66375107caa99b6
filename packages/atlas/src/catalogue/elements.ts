import { type Element, elements } from "@elementapi/chemistry/elements"
import type { Language } from "@elementapi/chemistry/formula"

export const elementBySymbol: ReadonlyMap<string, Element> = new Map(
  elements.map((element) => [element.symbol, element]),
)

/** Each part of a formula, with its element. */
export const withElements = <Part extends { readonly symbol: string }>(parts: ReadonlyArray<Part>) =>
  parts.flatMap((part) => {
    const element = elementBySymbol.get(part.symbol)
    return element ? [{ ...part, element }] : []
  })

/** Options for a menu, in the order of the reader's alphabet. */
export const elementOptions = (among: ReadonlyArray<Element>, language: Language) => {
  const { compare } = new Intl.Collator(language)
  return among
    .toSorted((a, b) => compare(a.names[language], b.names[language]))
    .map(({ symbol, names }) => ({ value: symbol.toLowerCase(), label: `${names[language]} (${symbol})` }))
}
