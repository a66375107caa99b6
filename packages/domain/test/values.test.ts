import { Schema } from "effect"
import { expect, it } from "vitest"
import { Id } from "../src/values.ts"

it("an id is whatever Effect takes for a GUID, and is kept in lower case", () => {
  const valid = "0123abcd-EF45-6789-aBcD-ef0123456789"
  const characters = [...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)), "İ", "０", "", "00"]
  const texts = [...valid].flatMap((_, at) => characters.map((each) => valid.slice(0, at) + each + valid.slice(at + 1)))
  expect(texts.filter(Schema.is(Id))).toEqual(texts.filter(Schema.is(Schema.String.check(Schema.isGUID()))))
  expect(Schema.decodeSync(Id)(valid)).toBe(valid.toLowerCase())
  expect(() => Schema.decodeSync(Id)("7")).toThrow(/Expected a GUID/)
})
