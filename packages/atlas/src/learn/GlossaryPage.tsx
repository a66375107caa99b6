import { foldText } from "@elementapi/chemistry/elements"
import { Link } from "react-router"
import { Empty, Rich, TextField, useLanguage, useTexts, useView } from "../ui/index.ts"
import { routes } from "./content/index.ts"
import { LearnPage } from "./LearnPage.tsx"
import { routeAddress } from "./Progress.tsx"
import { texts } from "./texts.ts"

const terms = routes.flatMap((route) => route.terms.map((term) => ({ ...term, route })))

export default function GlossaryPage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const other = language === "tr" ? "en" : "tr"
  const [{ q }, update] = useView({ q: "" })
  const has = (text: string) => foldText(text).includes(foldText(q))
  const { compare } = new Intl.Collator(language)
  const sorted = terms.toSorted((a, b) => compare(a.name[language], b.name[language]))
  const byName = sorted.filter(({ name }) => has(name.tr) || has(name.en))
  const found = [...new Set([...byName, ...sorted.filter(({ meaning }) => has(meaning[language]))])]
  return (
    <LearnPage title={t.glossary} description={t.glossaryAbout(terms.length)}>
      <div className="learn-search">
        <TextField type="search" label={t.search} maxLength={100} value={q} onChange={(text) => update({ q: text })} />
      </div>
      {found.length === 0 ? (
        <Empty title={t.noTerm}>{t.noTermWhy}</Empty>
      ) : (
        <dl className="learn-glossary">
          {found.map(({ name, meaning, route }) => (
            <div key={name.en}>
              <dt>
                {name[language]} {name.tr !== name.en && <span lang={other}>{name[other]}</span>}
              </dt>
              <dd>
                <Rich>{meaning[language]}</Rich>
              </dd>
              <dd className="small">
                <Link to={routeAddress(route)}>{route.title[language]}</Link>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </LearnPage>
  )
}
