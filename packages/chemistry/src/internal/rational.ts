/** A fraction in lowest terms with a positive denominator. */
export interface Rational {
  readonly n: bigint
  readonly d: bigint
}

const gcd = (a: bigint, b: bigint): bigint => {
  while (b !== 0n) [a, b] = [b, a % b]
  return a < 0n ? -a : a
}

export const make = (n: bigint, d = 1n): Rational => {
  const divisor = d < 0n ? -gcd(n, d) : gcd(n, d)
  return { n: n / divisor, d: d / divisor }
}

export const zero: Rational = { n: 0n, d: 1n }
export const one: Rational = { n: 1n, d: 1n }

export const add = (a: Rational, b: Rational): Rational => make(a.n * b.d + b.n * a.d, a.d * b.d)
export const subtract = (a: Rational, b: Rational): Rational => make(a.n * b.d - b.n * a.d, a.d * b.d)
export const multiply = (a: Rational, b: Rational): Rational => make(a.n * b.n, a.d * b.d)
export const divide = (a: Rational, b: Rational): Rational => make(a.n * b.d, a.d * b.n)
export const compare = (a: Rational, b: Rational): number => Math.sign(Number(a.n * b.d - b.n * a.d))

/** The decimal that a finite number prints as: 0.1 is one tenth, not the binary fraction nearest to it. */
export const fromNumber = (value: number): Rational => {
  if (Number.isSafeInteger(value)) return { n: BigInt(value), d: 1n }
  const [mantissa = "", exponent = "0"] = String(value).split("e")
  const [whole = "", fraction = ""] = mantissa.split(".")
  const shift = BigInt(Number(exponent) - fraction.length)
  const digits = BigInt(whole + fraction)
  return shift < 0n ? make(digits, 10n ** -shift) : make(digits * 10n ** shift)
}

/** Divides to 25 digits or more before rounding, since either part alone may not fit a number. */
export const toNumber = ({ n, d }: Rational): number => {
  const places = 25 + String(d).length
  return Number(`${(n * 10n ** BigInt(places)) / d}e-${places}`)
}

export const format = ({ n, d }: Rational): string => (d === 1n ? String(n) : `${n}/${d}`)

/** The smallest whole numbers in the same ratio. */
export const toWholeNumbers = (values: ReadonlyArray<Rational>): Array<bigint> => {
  const multiple = values.reduce((common, { d }) => (common * d) / gcd(common, d), 1n)
  const whole = values.map(({ n, d }) => (n * multiple) / d)
  const divisor = whole.reduce(gcd, 0n) || 1n
  return whole.map((value) => value / divisor)
}
