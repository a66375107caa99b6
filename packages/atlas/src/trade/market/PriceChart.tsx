import type { PricePoint } from "@elementapi/client"
import { scaleLinear } from "d3-scale"
import { type PointerEvent, useState } from "react"
import { useLanguage, useTexts } from "../../ui/index.ts"
import { useAmounts } from "../useAmounts.ts"
import { texts } from "./texts.ts"

/** The scale spans at least this share of the price, so that a tiny move does not look like a leap. */
const minSpan = 0.001

/** From a price to its distance from the top, in per cent. Both ends are round values. */
const scaleFor = (prices: ReadonlyArray<number>) => {
  const [low, high] = [Math.min(...prices), Math.max(...prices)]
  const margin = (Math.max(high - low, high * minSpan) * 1.1 - (high - low)) / 2
  return scaleLinear([low - margin, high + margin], [100, 0]).nice(4)
}

/** A price stands still between trades, so the line is made of steps. */
export const PriceChart = ({ name, points }: { readonly name: string; readonly points: ReadonlyArray<PricePoint> }) => {
  const [t, print, language] = [useTexts(texts), useAmounts(), useLanguage()]
  const [pointed, setPointed] = useState<number>()
  const [first, last] = [points[0], points.at(-1)]
  if (!first || !last) return null

  const scale = scaleFor(points.map((point) => Number(point.last)))
  // The last price gets a stretch of its own, or a trade of a moment ago would hide in the frame.
  const x = (index: number) => (index / (points.length - 1)) * 97
  const y = (point: PricePoint) => scale(Number(point.last))
  const line = `M0 ${y(first)}${points.map((point, index) => `H${x(index)}V${y(point)}`).join("")}H100`
  const when = new Intl.DateTimeFormat(language, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  })
  const index = pointed ?? points.length - 1
  const shown = points[index] ?? last

  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect()
    setPointed(Math.max(0, Math.min(points.length - 1, Math.round((((clientX - left) / width) * 100) / x(1)))))
  }

  return (
    <figure className="trade-chart numeric">
      <figcaption>
        <strong>{print.price(shown.last)}</strong>{" "}
        <span className="small muted">
          {t.unit} · {when.format(new Date(shown.at))}
        </span>
      </figcaption>
      <div className="trade-chart-scale" aria-hidden="true">
        {[0, 50, 100].map((top) => (
          <span key={top}>{print.price(scale.invert(top))}</span>
        ))}
      </div>
      <div className="trade-chart-plot" onPointerMove={point} onPointerLeave={() => setPointed(undefined)}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t.chart(name, print.price(first.last), print.price(last.last))}
        >
          <path className="trade-chart-area" d={`${line}V100H0z`} />
          <path className="trade-chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          <path className="trade-chart-line" d={line} />
        </svg>
        <span
          className="trade-chart-dot"
          style={{ left: `${pointed === undefined ? 100 : x(index)}%`, top: `${y(shown)}%` }}
        />
      </div>
      <div className="trade-chart-times" aria-hidden="true">
        <span>{when.format(new Date(first.at))}</span>
        <span>{when.format(new Date(last.at))}</span>
      </div>
    </figure>
  )
}
