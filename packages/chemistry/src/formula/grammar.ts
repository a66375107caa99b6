import { accept, quote, reject } from "../internal/outcome.ts"
import { limits } from "../limits.ts"
import type { Localized, Rejected, Result } from "../result.ts"
import { type Atoms, type ElementSymbol, isElementSymbol, notASymbol } from "./symbols.ts"

// body  = part (dot part)*
// part  = multiplier? group
// group = ((symbol | open group close) count? bond?)+

/** A formula without its charge and state label, and the same written plainly. */
export interface Body {
  readonly text: string
  readonly atoms: Atoms
}

type Counts = Map<ElementSymbol, number>

const closers: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" }
const tokens = {
  symbol: /[A-Z][a-z]?|[a-z]+/y,
  count: /\d+|[₀-₉]+|_\d+|_\{\d+\}/y,
  unit: /(?!x ?\d)[A-Za-z([{]/y,
  bond: / ?[-=≡#] ?(?=[A-Za-z([])/y,
  dot: / *(?:[·.]|x(?= ?\d)) */y,
  multiplier: /(?:\d+[.,]5(?!\d)|\d+\/2(?!\d)|½|[1-9]\d*) ?/y,
  roman: /\((?:I{2,3}|IV|VI{1,3})\)/y,
}

const multiplierValue = (written: string): number =>
  written === "½" ? 0.5 : written.endsWith("/2") ? Number.parseInt(written) / 2 : Number(written.replace(",", "."))

const decimalCount: Localized = {
  en: "A count must be a whole number. For a hydrate, use · as in CuSO4·5H2O.",
  tr: "Atom sayısı tam sayı olmalıdır. Hidratlar için CuSO4·5H2O örneğindeki gibi · kullanın.",
}

/** Reads symbols in their exact letter case. */
export const parseBody = (source: string): Result<Body> => {
  let position = 0
  let text = ""

  const take = (token: RegExp): string | null => {
    token.lastIndex = position
    const match = token.exec(source)?.[0] ?? null
    position += match?.length ?? 0
    return match
  }

  const sees = (token: RegExp): boolean => {
    token.lastIndex = position
    return token.test(source)
  }

  const unexpected = (): Rejected => {
    const [found] = source.slice(position)
    if (found === undefined) {
      return reject("SYNTAX", { en: "The formula ends too soon.", tr: "Formül yarım kalmış." }, position)
    }
    const message = ")]}".includes(found)
      ? {
          en: `The bracket ${quote(found)} closes nothing.`,
          tr: `${quote(found)} parantezinin kapattığı bir grup yok.`,
        }
      : found === " "
        ? { en: "A formula has no space here.", tr: "Formülde burada boşluk olmamalı." }
        : { en: `${quote(found)} does not belong here.`, tr: `Burada ${quote(found)} beklenmiyordu.` }
    return reject("SYNTAX", message, position)
  }

  const merge = (into: Counts, from: Iterable<[ElementSymbol, number]>, times: number, at: number): Rejected | null => {
    for (const [symbol, count] of from) {
      const total = (into.get(symbol) ?? 0) + count * times
      if (total > limits.atomCount) {
        const en = `A formula holds at most ${limits.atomCount} atoms of one element.`
        const tr = `Bir formülde aynı elementten en çok ${limits.atomCount} atom olabilir.`
        return reject("LIMIT_EXCEEDED", { en, tr }, at)
      }
      into.set(symbol, total)
    }
    return null
  }

  const bracketed = (closer: string, depth: number): Result<Counts> => {
    const start = position
    if (take(tokens.roman) !== null) {
      const en = "A Roman numeral belongs in a name. Write a charge like Fe^3+."
      return reject("SYNTAX", { en, tr: "Romen rakamı adlandırmada kullanılır. Yükü Fe^3+ gibi yazın." }, start)
    }
    if (depth === limits.bracketDepth) {
      const en = `Brackets nest at most ${limits.bracketDepth} deep.`
      return reject("LIMIT_EXCEEDED", { en, tr: `En çok ${limits.bracketDepth} parantez iç içe olabilir.` }, start)
    }
    text += source.charAt(position++)
    if (source.charAt(position) === closer)
      return reject("SYNTAX", { en: "These brackets are empty.", tr: "Parantezin içi boş." }, start)
    const inner = parts(depth + 1)
    if (!inner.ok) return inner
    if (source.charAt(position) === closer) {
      text += source.charAt(position++)
      return inner
    }
    if (!")]}".includes(source.charAt(position))) return unexpected()
    const message = { en: `This bracket needs a closing "${closer}".`, tr: `Bu parantez "${closer}" ile kapatılmalı.` }
    return reject("SYNTAX", message, start)
  }

  const element = (): Result<Counts> => {
    const start = position
    const symbol = take(tokens.symbol)
    if (symbol === null) return unexpected()
    if (!isElementSymbol(symbol)) return reject("UNKNOWN_ELEMENT", notASymbol(symbol), start)
    text += symbol
    return accept(new Map([[symbol, 1]]))
  }

  const group = (depth: number): Result<Counts> => {
    const counts: Counts = new Map()
    do {
      const closer = closers[source.charAt(position)]
      const unit = closer === undefined ? element() : bracketed(closer, depth)
      if (!unit.ok) return unit
      const start = position
      const written = take(tokens.count)
      const digits =
        written === null ? "" : /^\d/.test(written) ? written : written.normalize("NFKC").replace(/\D/g, "")
      if (digits.startsWith("0")) {
        const zero = {
          en: "A count can't start with 0. Is it the letter O?",
          tr: "Atom sayısı 0 ile başlayamaz. O harfi mi olacaktı?",
        }
        return reject("SYNTAX", /^0[.,]\d/.test(source.slice(start)) ? decimalCount : zero, start)
      }
      const overflow = merge(counts, unit.value, Number(digits || 1), start)
      if (overflow !== null) return overflow
      text += digits + (take(tokens.bond)?.trim() ?? "")
    } while (sees(tokens.unit))
    return accept(counts)
  }

  const parts = (depth: number): Result<Counts> => {
    const counts: Counts = new Map()
    let decimalPoint: number | null = null
    for (let first = true; ; first = false) {
      const start = position
      const multiplier = take(tokens.multiplier)?.trim() ?? ""
      const times = multiplierValue(multiplier || "1")
      if (times === 0) return reject("SYNTAX", { en: "A multiplier can't be 0.", tr: "Çarpan 0 olamaz." }, start)
      text += times === 1 ? "" : times
      const mistypedWater = source.startsWith("H20", position)
      const part = group(depth)
      if (!part.ok) return part
      // In CH1.8O the dot is a decimal point: a real adduct joins two compounds, never a lone element.
      if (decimalPoint !== null && !mistypedWater && (part.value.size === 1 || counts.size === 1)) {
        return reject("SYNTAX", decimalCount, decimalPoint)
      }
      const overflow = merge(counts, part.value, times, start)
      if (overflow !== null) return overflow

      decimalPoint = /^\d\.\d/.test(source.slice(position - 1, position + 2)) ? position : null
      if (take(tokens.dot) !== null) text += "·"
      else if (first && multiplier !== "") {
        const en = "A number in front is a coefficient, not part of the formula."
        return reject("SYNTAX", { en, tr: "Baştaki sayı katsayıdır, formülün parçası değildir." }, start)
      } else return accept(counts)
    }
  }

  const counts = parts(0)
  if (!counts.ok) return counts
  return position < source.length ? unexpected() : accept({ text, atoms: Object.fromEntries(counts.value) })
}
