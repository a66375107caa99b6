import { compounds } from "@elementapi/chemistry/compounds"
import { CompoundLinks } from "../catalogue/CompoundLinks.tsx"
import { keyOf, useNotebook } from "../learn/notebook/index.ts"
import { Empty, Section, useLanguage, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

export const Discoveries = () => {
  const t = useTexts(texts).bench
  const language = useLanguage()
  const { entries } = useNotebook()
  const found = compounds.filter(({ slug }) => keyOf.compound(slug) in entries)
  const next = compounds.find((compound) => !found.includes(compound))
  const idea = next && <p className="muted">{t.idea(next.names[language])}</p>
  return (
    <Section
      title={t.collection}
      actions={
        <span className="muted numeric">
          {found.length} / {compounds.length}
        </span>
      }
    >
      {found.length === 0 ? (
        <Empty title={t.none}>{idea}</Empty>
      ) : (
        <>
          <CompoundLinks compounds={found} />
          {idea}
        </>
      )}
    </Section>
  )
}
