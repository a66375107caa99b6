import { Schema, SchemaTransformation } from "effect"
import { Grams, Price } from "./amounts.ts"
import { ElementSymbol, symbols } from "./elements.ts"

const isHex = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\da-f]/i.test(String.fromCharCode(code))))

/** `Schema.isGUID`, by a table: an order's ids are checked dozens of times, and a pattern is slow on random digits. */
const isGuid = (text: string) => {
  if (text.length !== 36) return false
  let digits = 0
  for (let index = 0; index < 36; index++) digits += isHex[text.charCodeAt(index)] ?? 0
  return digits === 32 && text[8] === "-" && text[13] === "-" && text[18] === "-" && text[23] === "-"
}

/** A UUID, read in any letter case and kept in lower case. */
export const Id = Schema.String.check(Schema.makeFilter(isGuid, Schema.isGUID().annotations)).pipe(
  Schema.decode(SchemaTransformation.toLowerCase()),
)

/** An address matches in any letter case, including the İ and ı that a Turkish keyboard makes of i and I. */
export const emailKeyOf = (email: string): string =>
  email
    .normalize("NFC")
    .replace(/[İı]|i\u0307/g, "i")
    .toLowerCase()

/** Some grams of one element at a fixed price. */
export const Line = Schema.Struct({ symbol: ElementSymbol, grams: Grams.positive, unitPrice: Price.positive })
export type Line = typeof Line.Type

export const maxLines = symbols.length

/** At least one line, and at most one per element. */
export const Lines = Schema.Array(Line).check(
  Schema.makeFilter(
    (lines) =>
      (lines.length > 0 && new Set(lines.map((line) => line.symbol)).size === lines.length) ||
      "Expected at least one line, and at most one per element",
  ),
)

export const symbolsOf = (lines: ReadonlyArray<{ readonly symbol: string }>) => lines.map((line) => line.symbol)

export const OrderStatus = Schema.Literals(["Submitted", "StockReserved", "Shipping", "Completed", "Failed"])
export type OrderStatus = typeof OrderStatus.Type
