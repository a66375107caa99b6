import { type Comparison, makeCatalog } from "./catalog/catalog.ts"
import type { Fields, Selection } from "./catalog/fields.ts"
import type { Query } from "./catalog/query.ts"
import { nearestOf } from "./catalog/text.ts"
import type { Compound } from "./compounds/types.ts"
import { parseFormula } from "./formula/parse.ts"
import { type ElementSymbol, notASymbol, toElementSymbol } from "./formula/symbols.ts"
import { atomicMasses } from "./generated/atomic-masses.ts"
import { compounds } from "./generated/compounds.ts"
import { accept, collect, quote, reject } from "./internal/outcome.ts"
import type { Result } from "./result.ts"

export { type Buildable, compoundsFromAtoms } from "./compounds/from-atoms.ts"
export { bondTypeLabels, classLabels, hazardLabels } from "./compounds/labels.ts"
export type { BondType, Compound, CompoundClass, Hazard, PointSource } from "./compounds/types.ts"
export { compounds }

/** Symbols may be in any letter case. */
export interface CompoundQuery extends Query {
  /** Has every one of these elements. */
  readonly contains?: ReadonlyArray<string> | undefined
  /** Has no element but these. */
  readonly only?: ReadonlyArray<string> | undefined
}

const catalog = /* @__PURE__ */ makeCatalog({
  records: compounds,
  naming: ({ slug, formula, hillFormula, cas, inchiKey, names, aliases }) => ({
    id: slug,
    codes: [formula, hillFormula],
    identifiers: [cas, inchiKey],
    names: [names.tr, names.en, slug],
    aliases: [...aliases.tr, ...aliases.en],
  }),
  unknown: (text, suggestions) =>
    reject(
      "UNKNOWN_COMPOUND",
      { en: `There is no compound ${quote(text)} here.`, tr: `${quote(text)} diye bir bileşik kayıtlı değil.` },
      null,
      suggestions,
    ),
  related: (text) => {
    const parsed = parseFormula(text)
    return ({ hillFormula }) => parsed.ok && parsed.value.charge === 0 && parsed.value.hillFormula === hillFormula
  },
})

const readSymbol = (text: string): Result<ElementSymbol> => {
  const symbol = toElementSymbol(text.trim())
  if (symbol !== null) return accept(symbol)
  return reject("UNKNOWN_ELEMENT", notASymbol(text), null, nearestOf(text, Object.keys(atomicMasses)))
}

/**
 * By slug, name, alias, formula, CAS number or InChIKey. A formula that isomers share is `AMBIGUOUS`; that and
 * `UNKNOWN_COMPOUND` suggest slugs.
 */
export const findCompound = (key: string): Result<Compound> => catalog.find(key)

/** Searches, filters and sorts; by default all 214. A formula in `q`, however written, also finds its isomers. */
export const listCompounds = (query: CompoundQuery = {}): Result<Array<Compound>> => {
  const contains = collect(new Set(query.contains), readSymbol)
  if (!contains.ok) return contains
  const only = collect(new Set(query.only), readSymbol)
  if (!only.ok) return only
  const listed = catalog.list(query)
  if (!listed.ok) return listed
  return accept(
    listed.value.filter(
      ({ composition }) =>
        contains.value.every((wanted) => composition.some(({ symbol }) => symbol === wanted)) &&
        (only.value.length === 0 || composition.every(({ symbol }) => only.value.includes(symbol))),
    ),
  )
}

/** Up to three slugs whose names are spelt nearly like `text`, for a search that found nothing. */
export const suggestCompounds = (text: string): Array<string> => catalog.suggest(text)

/** Two to ten compounds side by side, on `fields` or by default on every numeric property. */
export const compareCompounds = (
  keys: ReadonlyArray<string>,
  fields?: ReadonlyArray<string>,
): Result<Comparison<Compound>> => catalog.compare(keys, fields)

/** Keeps only the named fields, such as `slug` and `names.tr`. */
export const selectCompoundFields = (
  chosen: ReadonlyArray<Compound>,
  fields: ReadonlyArray<string>,
): Result<Array<Selection>> => catalog.select(chosen, fields)

/** Every field that a query can name, with its kind. */
export const compoundFields = (): Fields => catalog.fields()
