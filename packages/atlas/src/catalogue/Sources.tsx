import type { Localized } from "@elementapi/chemistry/formula"
import type { SourceId } from "@elementapi/chemistry/sources"
import { Link } from "react-router"
import { defineTexts, Section, useLanguage, useTexts } from "../ui/index.ts"
import "./catalogue.css"

const texts = defineTexts({
  tr: { title: "Kaynaklar", all: "Kaynaklar ve lisanslar" },
  en: { title: "Sources", all: "Sources and licences" },
})

const same = (name: string): Localized => ({ tr: name, en: name })

const sourceNames: Readonly<Record<SourceId, Localized>> = {
  mendeleev: same("mendeleev (IUPAC, NIST, NUBASE, CRC)"),
  chemicals: same("chemicals (PubChem)"),
  wikidata: same("Wikidata"),
  "open-notebook": same("Open Notebook Science"),
  handbook: same("CRC Handbook"),
  rdkit: same("RDKit"),
  openchemlib: same("OpenChemLib"),
  computed: { tr: "Hesaplandı", en: "Computed" },
  model: { tr: "Dil modeli (incelenmedi)", en: "Model-written (not reviewed)" },
}

/** Where each part of a page comes from. A part with no source is left out. */
export const Sources = (props: {
  readonly parts: ReadonlyArray<readonly [string, ReadonlyArray<SourceId | null>]>
}) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const facts = props.parts
    .map(([part, ids]) => [part, ids.flatMap((id) => (id ? sourceNames[id][language] : [])).join("; ")] as const)
    .filter(([, names]) => names !== "")
  return (
    <Section title={t.title} actions={<Link to="/about">{t.all}</Link>}>
      <dl className="credits">
        {facts.map(([part, names]) => (
          <div key={part}>
            <dt>{part}</dt>
            <dd className="muted">{names}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
