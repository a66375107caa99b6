import { categoryLabels, type Element, elements, findElement, stateLabels } from "@elementapi/chemistry/elements"
import { type FormEvent, type ReactNode, useId, useState } from "react"
import { Link } from "react-router"
import { elementAddress, listIn } from "../catalogue/addresses.ts"
import { elementOptions } from "../catalogue/elements.ts"
import { Meter } from "../catalogue/Meter.tsx"
import { labelWithUnit, properties, type Property } from "../catalogue/properties.ts"
import { Configuration, Tile } from "../catalogue/Tile.tsx"
import { useValues } from "../catalogue/useValues.ts"
import { Button, DataTable, Empty, Icon, Page, TextField, useLanguage, useTexts, useView } from "../ui/index.ts"
import { texts } from "./texts.ts"
import "./trends.css"

const mostCompared = 6
const examples = ["Li,Na,K", "Cu,Ag,Au", "F,Cl,Br,I"]

const AddElement = ({ isFull, onAdd }: { readonly isFull: boolean; readonly onAdd: (element: Element) => void }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const names = useId()
  const [text, setText] = useState("")
  const [error, setError] = useState("")
  const onSubmit = (event: FormEvent) => {
    event.preventDefault()
    // The list offers "Demir (Fe)".
    const found = findElement(text.replace(/\(\w+\)\s*$/, "").trim())
    if (isFull) return setError(t.full(mostCompared))
    if (!found.ok) return setError(found.error.message[language])
    setText("")
    onAdd(found.value)
  }
  return (
    <form className="compare-add" onSubmit={onSubmit}>
      <TextField
        label={t.element}
        hideLabel
        placeholder={t.nameOrSymbol}
        list={names}
        autoComplete="off"
        required
        value={text}
        error={error}
        onChange={(next) => (setText(next), setError(""))}
      />
      <datalist id={names}>
        {elementOptions(elements, language).map(({ label }) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <Button type="submit" variant="primary">
        {t.add}
      </Button>
    </form>
  )
}

export default function ComparePage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const { bare } = useValues()
  const [view, update] = useView({ of: "" })
  const asked = listIn(view.of).slice(0, mostCompared).map(findElement)
  const chosen = [...new Set(asked.flatMap((found) => (found.ok ? found.value : [])))]
  const choose = (next: ReadonlyArray<Element>) =>
    update({ of: [...new Set(next)].map(({ symbol }) => symbol.toLowerCase()).join() })

  const unknown = <span className="muted">{t.unknown}</span>
  const measure = (shown: Property) => (element: Element) => {
    const value = shown.of(element)
    if (value === null) return unknown
    const values = chosen.flatMap((each) => shown.of(each) ?? [])
    const highest = Math.max(...values)
    const Value = value === highest && new Set(values).size > 1 ? "strong" : "span"
    return (
      <>
        <Value className="numeric">{bare(shown, element)}</Value>
        {values.length > 1 && <Meter share={value / highest} />}
      </>
    )
  }
  const rows: ReadonlyArray<readonly [string, (element: Element) => ReactNode]> = [
    [t.family, ({ category }) => categoryLabels[category][language]],
    [t.state, ({ state }) => (state ? stateLabels[state][language] : unknown)],
    [t.configuration, (element) => <Configuration>{element.electronConfiguration}</Configuration>],
    [t.discovery, ({ discovery }) => discovery.year ?? t.ancient],
    ...properties.map((shown) => [labelWithUnit(shown, language), measure(shown)] as const),
  ]
  const heading = (element: Element) => (
    <div className="compare-head">
      <Tile element={element} />
      <Link to={elementAddress(element.symbol)}>{element.names[language]}</Link>
      <Button
        small
        variant="quiet"
        aria-label={t.remove(element.names[language])}
        onClick={() => choose(chosen.filter((other) => other !== element))}
      >
        <Icon name="close" />
      </Button>
    </div>
  )

  return (
    <Page title={t.compareTitle} description={t.compareDescription} eyebrow={<Link to="/trends">{t.title}</Link>}>
      <AddElement isFull={chosen.length >= mostCompared} onAdd={(element) => choose([...chosen, element])} />
      {chosen.length === 0 ? (
        <Empty title={t.empty}>
          <p>{t.examples}</p>
          <div className="row">
            {examples.map((symbols) => (
              <Button key={symbols} small onClick={() => update({ of: symbols.toLowerCase() })}>
                {symbols.replaceAll(",", " · ")}
              </Button>
            ))}
          </div>
        </Empty>
      ) : (
        <div className="compare">
          <DataTable
            caption={t.compareTitle}
            rows={rows}
            rowKey={([label]) => label}
            columns={[
              { header: t.property, cell: ([label]) => label },
              ...chosen.map((element) => ({
                header: heading(element),
                cell: ([, show]: (typeof rows)[number]) => show(element),
              })),
            ]}
          />
        </div>
      )}
    </Page>
  )
}
