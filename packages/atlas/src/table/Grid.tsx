import { type Element, elements, foldText } from "@elementapi/chemistry/elements"
import { type KeyboardEvent, type MouseEvent, useRef, useState } from "react"
import { Link } from "react-router"
import { elementAddress } from "../catalogue/addresses.ts"
import { elementBySymbol } from "../catalogue/elements.ts"
import type { Property } from "../catalogue/properties.ts"
import { useLanguage, useTexts } from "../ui/index.ts"
import { jumpTo, moveFrom, rows } from "./keys.ts"
import { Preview } from "./Preview.tsx"
import { texts } from "./texts.ts"
import { type Colouring, paintProps } from "./useColouring.ts"

/** Letters typed this close together make one symbol. */
const typingMillis = 900

/** A square narrower than this is easy to miss with a finger, so the first tap only previews it. */
const fingerPixels = 30

const cellId = ({ symbol }: Element) => `cell-${symbol}`

/** The first element of each group and of each period carries its number. */
const groupHeads = new Set([...Map.groupBy(elements, ({ group }) => group).values()].map(([first]) => first))

export const Grid = (props: {
  readonly colouring: Colouring
  readonly isChosen: (element: Element) => boolean
  readonly shown: Property | undefined
  readonly isZoomed: boolean
}) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const [current, setCurrent] = useState("H")
  const typed = useRef({ letters: "", at: 0 })
  const tapped = useRef("")
  const previewed = elementBySymbol.get(current)

  const byLetter = ({ key, timeStamp }: KeyboardEvent) => {
    const letter = foldText(key)
    if (!/^[a-z]$/.test(letter)) return undefined
    const joined = timeStamp - typed.current.at < typingMillis ? typed.current.letters + letter : letter
    typed.current = { letters: jumpTo(joined) ? joined : letter, at: timeStamp }
    return jumpTo(typed.current.letters)
  }

  const onKeyDown = (event: KeyboardEvent, from: Element) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const moved = moveFrom(from, event.key)
    if (moved) typed.current.letters = ""
    const target = moved ?? byLetter(event)
    if (target === undefined) return
    event.preventDefault()
    document.getElementById(cellId(target))?.focus()
  }

  const onClick = (event: MouseEvent<HTMLElement>, { symbol }: Element) => {
    const isFirstTap = event.detail > 0 && event.currentTarget.offsetWidth < fingerPixels && tapped.current !== symbol
    if (isFirstTap) event.preventDefault()
    tapped.current = symbol
    setCurrent(symbol)
  }

  const cell = (element: Element) => {
    const shade = props.colouring.shadeOf(element)
    const isChosen = props.isChosen(element)
    return (
      <div
        key={element.symbol}
        role="gridcell"
        aria-colindex={element.grid.column}
        style={{ gridColumn: element.grid.column, gridRow: element.grid.row }}
      >
        {groupHeads.has(element) && element.group !== null && (
          <span className="group-number" aria-hidden="true">
            {element.group}
          </span>
        )}
        {element.group === 1 && (
          <span className="period-number" aria-hidden="true">
            {element.period}
          </span>
        )}
        <Link
          id={cellId(element)}
          to={elementAddress(element.symbol)}
          className="cell"
          tabIndex={element.symbol === current ? 0 : -1}
          data-current={element.symbol === current}
          data-shade={isChosen ? shade.id : undefined}
          {...(isChosen ? paintProps(shade) : { "data-pattern": "absent" })}
          onFocus={() => setCurrent(element.symbol)}
          onPointerMove={(event) => event.pointerType === "mouse" && setCurrent(element.symbol)}
          onKeyDown={(event) => onKeyDown(event, element)}
          onClick={(event) => onClick(event, element)}
        >
          <span className="cell-number">{element.atomicNumber}</span>{" "}
          <span className="cell-symbol" translate="no">
            {element.symbol}
          </span>{" "}
          <span className="cell-name" data-long={element.names[language].length > 10}>
            {element.names[language]}
          </span>{" "}
          <span className="cell-caption">{props.colouring.captionOf(element)}</span>
          <span className="visually-hidden">, {isChosen ? shade.label : t.outside}</span>
        </Link>
      </div>
    )
  }

  return (
    <div className="board" data-zoomed={props.isZoomed}>
      <div className="board-frame">
        <div className="board-size">
          <div className="periodic" role="grid" aria-label={t.title} aria-describedby="table-keys" aria-colcount={18}>
            {rows.map(([row, members]) => (
              <div key={row} role="row">
                {members.map(cell)}
              </div>
            ))}
          </div>
        </div>
      </div>
      {previewed && <Preview element={previewed} shade={props.colouring.shadeOf(previewed)} shown={props.shown} />}
    </div>
  )
}
