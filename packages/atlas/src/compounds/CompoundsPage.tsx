import { bondTypeLabels, classLabels, compounds, listCompounds } from "@elementapi/chemistry/compounds"
import { elements, stateLabels } from "@elementapi/chemistry/elements"
import type { Localized } from "@elementapi/chemistry/formula"
import { Link } from "react-router"
import { compoundAddress, listIn } from "../catalogue/addresses.ts"
import { Drawing } from "../catalogue/Drawing.tsx"
import { elementOptions } from "../catalogue/elements.ts"
import { Button, Empty, Formula, Page, SelectField, TextField, useLanguage, useTexts, useView } from "../ui/index.ts"
import { texts } from "./texts.ts"
import "./compounds.css"

const pageSize = 30
const defaults = { q: "", class: "", bond: "", state: "", with: "", sort: "", show: String(pageSize) }

const present = new Set(compounds.flatMap(({ composition }) => composition.map(({ symbol }) => symbol)))

export default function CompoundsPage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const [view, update] = useView(defaults)
  const filter = (changes: Partial<typeof defaults>) => update({ ...changes, show: defaults.show })
  const listed = listCompounds({
    q: view.q,
    where: { class: view.class || undefined, bondType: view.bond || undefined, state: view.state || undefined },
    contains: listIn(view.with),
    sort: view.sort || (view.q.trim() ? undefined : "name"),
    language,
  })
  const found = listed.ok ? listed.value : []
  const shown = Math.max(Number(view.show) || 0, pageSize)
  const isFiltered = [view.q, view.class, view.bond, view.state, view.with].some(Boolean)

  const optionsOf = (labels: Readonly<Record<string, Localized>>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label: label[language] }))
  const menu = (key: keyof typeof defaults, label: string, options: ReturnType<typeof optionsOf>, first = t.all) => (
    <SelectField
      label={label}
      value={view[key]}
      options={[{ value: "", label: first }, ...options]}
      onChange={(value) => filter({ [key]: value })}
    />
  )

  return (
    <Page title={t.title} description={t.description(compounds.length)}>
      <div className="stack">
        <div className="filters">
          <TextField
            label={t.query}
            type="search"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={view.q}
            onChange={(q) => filter({ q })}
          />
          {menu("class", t.class, optionsOf(classLabels))}
          {menu(
            "with",
            t.contains,
            elementOptions(
              elements.filter(({ symbol }) => present.has(symbol)),
              language,
            ),
          )}
          {menu("bond", t.bond, optionsOf(bondTypeLabels))}
          {menu("state", t.state, optionsOf(stateLabels))}
          {menu(
            "sort",
            t.sort,
            [
              { value: "class", label: t.byClass },
              { value: "molarMass", label: t.byMass },
            ],
            view.q.trim() ? t.byMatch : t.byName,
          )}
        </div>
        <div className="row specimens-count">
          <p className="small muted" role="status">
            {t.found(found.length)}
          </p>
          {(isFiltered || !listed.ok) && (
            <Button small variant="quiet" onClick={() => update(defaults)}>
              {t.clear}
            </Button>
          )}
        </div>
        {found.length === 0 && <Empty title={t.none}>{!listed.ok && listed.error.message[language]}</Empty>}
        <ul className="specimens">
          {found.slice(0, shown).map(({ slug, names, formula }) => (
            <li key={slug}>
              <Link className="card" to={compoundAddress(slug)}>
                <Drawing slug={slug} zoom={1.1} />
                <span className="specimen-name">{names[language]}</span> <Formula>{formula}</Formula>
              </Link>
            </li>
          ))}
        </ul>
        {found.length > shown && (
          <Button className="specimens-more" onClick={() => update({ show: String(shown + 2 * pageSize) })}>
            {t.more}
          </Button>
        )}
      </div>
    </Page>
  )
}
