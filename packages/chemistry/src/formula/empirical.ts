import { atomicMasses } from "../generated/atomic-masses.ts"
import { accept, collect, reject } from "../internal/outcome.ts"
import { parseNumber } from "../numbers.ts"
import type { Result } from "../result.ts"
import { composition, molarMass } from "./mass.ts"
import { hillOrder, writeAtoms } from "./notation.ts"
import { type Atoms, type ElementSymbol, entriesOf, notASymbol, toElementSymbol } from "./symbols.ts"

export interface FoundFormula {
  /** With the elements in the order that they were given. */
  readonly text: string
  readonly hillFormula: string
  readonly atoms: Atoms
  readonly molarMass: number
}

export interface EmpiricalFormula extends FoundFormula {
  /** The working: moles in 100 g, and those divided by the smallest. */
  readonly ratios: ReadonlyArray<{ readonly symbol: ElementSymbol; readonly moles: number; readonly ratio: number }>
  /** What the ratios were multiplied by to make them whole. */
  readonly multiplier: number
  /** The largest gap, in percentage points, between what was given and this formula. */
  readonly deviation: number
  /** `null` unless a molar mass was given. */
  readonly molecular: FoundFormula | null
}

export interface EmpiricalOptions {
  /** In g/mol. It must lie within 3% of a multiple of the empirical formula's mass. */
  readonly molarMass?: number | string
  /** The largest `deviation` to accept. The default is 0.3, or 0.6 when every percentage is a whole number. */
  readonly tolerance?: number
}

const largestMultiplier = 24
const nearWhole = (value: number) => Math.abs(value - Math.round(value)) <= Math.max(0.1, value * 0.005)

const describe = (entries: ReadonlyArray<readonly [ElementSymbol, number]>): FoundFormula => {
  const atoms: Atoms = Object.fromEntries(entries)
  return { text: writeAtoms(entries), hillFormula: hillOrder(atoms), atoms, molarMass: molarMass(atoms) }
}

const readShare = ([written, amount]: [string, number | string]): Result<{
  symbol: ElementSymbol
  percent: number
}> => {
  const symbol = toElementSymbol(written.trim())
  if (symbol === null) return reject("UNKNOWN_ELEMENT", notASymbol(written))
  const percent = parseNumber(typeof amount === "string" ? amount.replace("%", "") : amount, { max: 100 })
  if (!percent.ok) return percent
  return percent.value >= 0.001
    ? accept({ symbol, percent: percent.value })
    : reject("INVALID_VALUE", {
        en: `The percentage of ${symbol} must be at least 0.001.`,
        tr: `${symbol} yüzdesi en az 0,001 olmalıdır.`,
      })
}

const molecularFormula = (empirical: FoundFormula, given: number | string): Result<FoundFormula> => {
  const mass = parseNumber(given, { max: 1_000_000 })
  if (!mass.ok) return mass
  const times = Math.round(mass.value / empirical.molarMass)
  if (times >= 1 && Math.abs(mass.value / (times * empirical.molarMass) - 1) <= 0.03) {
    return accept(describe(entriesOf(empirical.atoms).map(([symbol, count]) => [symbol, count * times])))
  }
  return reject("INVALID_VALUE", {
    en: `${mass.value} g/mol is not a multiple of the mass of ${empirical.text}.`,
    tr: `Verilen mol kütlesi, ${empirical.text} formülünün kütlesinin tam katı değil.`,
  })
}

/**
 * The simplest formula that fits mass percentages, such as `{ C: 40, H: "6,7", O: 53.3 }`. They must add up to 100,
 * give or take 1. If no formula with at most 24 atoms of the scarcest element fits, it refuses rather than round.
 */
export const empiricalFormula = (
  percentages: Readonly<Record<string, number | string>>,
  options: EmpiricalOptions = {},
): Result<EmpiricalFormula> => {
  const read = collect(Object.entries(percentages), readShare)
  if (!read.ok) return read
  const shares = read.value
  if (new Set(shares.map(({ symbol }) => symbol)).size < shares.length) {
    return reject("INVALID_VALUE", { en: "An element is given twice.", tr: "Bir element iki kez verilmiş." })
  }
  const total = Number(shares.reduce((sum, { percent }) => sum + percent, 0).toFixed(6))
  if (Math.abs(total - 100) > 1) {
    const tr = `Yüzdelerin toplamı 100 olmalıyken ${String(total).replace(".", ",")} ediyor.`
    return reject("INVALID_VALUE", { en: `The percentages add up to ${total}, not 100.`, tr })
  }

  const tolerance = options.tolerance ?? (shares.every(({ percent }) => Number.isInteger(percent)) ? 0.6 : 0.3)
  const amounts = shares.map(({ symbol, percent }) => ({ symbol, moles: percent / atomicMasses[symbol] }))
  const least = Math.min(...amounts.map(({ moles }) => moles))
  const ratios = amounts.map((amount) => ({ ...amount, ratio: amount.moles / least }))

  let best: Omit<EmpiricalFormula, "molecular"> | undefined
  for (let multiplier = 1; multiplier <= largestMultiplier; multiplier++) {
    if (best !== undefined && multiplier >= best.multiplier * 1.5) break
    if (!ratios.every(({ ratio }) => nearWhole(ratio * multiplier))) continue
    const found = describe(ratios.map(({ symbol, ratio }) => [symbol, Math.round(ratio * multiplier)]))
    const gaps = composition(found.atoms).map(({ massPercent }, index) =>
      Math.abs(massPercent - ((shares[index]?.percent ?? 0) * 100) / total),
    )
    const deviation = Math.max(...gaps)
    // The simplest fit wins unless one of nearly its size is far closer, as C12H22O11 is beside C11H20O10.
    if (deviation <= (best === undefined ? tolerance : best.deviation / 3))
      best = { ...found, ratios, multiplier, deviation }
  }
  if (best === undefined) {
    return reject("INVALID_VALUE", {
      en: "No simple formula fits these percentages.",
      tr: "Bu yüzdelere uyan basit bir formül bulunamadı.",
    })
  }
  const molecular = options.molarMass === undefined ? accept(null) : molecularFormula(best, options.molarMass)
  return molecular.ok ? accept({ ...best, molecular: molecular.value }) : molecular
}
