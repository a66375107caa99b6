// A molecule as flat shapes, farthest first, for painting one over another.
import type { Geometry } from "@elementapi/chemistry/geometry"
import { elementBySymbol } from "../catalogue/elements.ts"

export type Vector = readonly [x: number, y: number, z: number]

export type Shape =
  | { readonly kind: "atom"; readonly symbol: string; readonly at: Vector; readonly radius: number }
  | { readonly kind: "bond"; readonly from: Vector; readonly to: Vector; readonly order: number }

export const colourOf = (symbol: string) => elementBySymbol.get(symbol)?.color ?? "#b0b0b0"

/** In ångströms. Filled atoms stop short of their van der Waals size, or flat discs would hide one another. */
export const radiusOf = (symbol: string, isFilled: boolean) =>
  ((elementBySymbol.get(symbol)?.vanDerWaalsRadiusPm ?? 170) / 100) * (isFilled ? 0.62 : 0.23)

/** Turns a point about the screen's upright axis and then its level one, by radians. */
export const turn = ([x, y, z]: Vector, across: number, down: number): Vector => {
  const depth = z * Math.cos(across) - x * Math.sin(across)
  return [
    x * Math.cos(across) + z * Math.sin(across),
    y * Math.cos(down) + depth * Math.sin(down),
    depth * Math.cos(down) - y * Math.sin(down),
  ]
}

/** The atoms' places, turned so that they spread as widely as they can over the screen, and then tilted a little. */
export const firstView = ({ atoms }: Geometry): Array<Vector> => {
  // The screen's y runs downwards. Without the minus sign every molecule would be its mirror image.
  const places = atoms.map(([, x, y, z]): Vector => [x, -y, z])
  const angles = Array.from({ length: 12 }, (_, step) => (step * Math.PI) / 12)
  const views = angles.flatMap((across) => angles.map((down) => places.map((place) => turn(place, across, down))))
  const thicknessOf = (view: Array<Vector>) => view.reduce((sum, [, , z]) => sum + z * z, 0)
  const flattest = views.reduce((best, view) => (thicknessOf(view) < thicknessOf(best) - 1e-6 ? view : best))
  return flattest.map((place) => turn(place, 0.3, 0.3))
}

/** The point at `distance` from `from`, on the way to `to`. */
const toward = (from: Vector, to: Vector, distance: number): Vector => {
  const share = distance / Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2])
  const along = (axis: 0 | 1 | 2) => from[axis] + (to[axis] - from[axis]) * share
  return [along(0), along(1), along(2)]
}

const depthOf = (shape: Shape) => (shape.kind === "atom" ? shape.at[2] : (shape.from[2] + shape.to[2]) / 2)

export const shapesOf = (geometry: Geometry, places: ReadonlyArray<Vector>, isFilled: boolean) => {
  const atoms = geometry.atoms.map(([symbol], index) => ({
    kind: "atom" as const,
    symbol,
    at: places[index] ?? ([0, 0, 0] as const),
    radius: radiusOf(symbol, isFilled),
  }))
  const bonds = (isFilled ? [] : geometry.bonds).flatMap(([first, second, order]): Array<Shape> => {
    const [a, b] = [atoms[first], atoms[second]]
    if (a === undefined || b === undefined) return []
    return [{ kind: "bond", from: toward(a.at, b.at, a.radius * 0.9), to: toward(b.at, a.at, b.radius * 0.9), order }]
  })
  return [...bonds, ...atoms].toSorted((a, b) => depthOf(a) - depthOf(b))
}
