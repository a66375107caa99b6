import { Function, Predicate, Schema } from "effect"

export const makeCodec = <A>(schema: Schema.ConstraintCodec<A, unknown>) => {
  const json = Schema.toCodecJson(schema)
  const encode = Schema.encodeSync(json)
  const decode = Schema.decodeUnknownSync(json)
  return {
    encode,
    decode,
    /** A value as it comes back from a store or a wire, and its text there. Throws if it does not fit the schema. */
    store: (value: A): Stored<A> => {
      const text = JSON.stringify(encode(value))
      return { text, value: freeze(decode(JSON.parse(text))) }
    },
  }
}

export interface Stored<A> {
  readonly text: string
  readonly value: A
}

/** Many states share one value, so a rule that changed it in place would corrupt them all. Frozen, it throws. */
const freeze = <A>(value: A): A => {
  if (Array.isArray(value) || (Predicate.isObject(value) && Object.getPrototypeOf(value) === Object.prototype)) {
    Object.values(value).forEach(freeze)
    Object.freeze(value)
  }
  return value
}

/** For rows and payloads. */
export const codecOf = Function.memoize(makeCodec<object>)
