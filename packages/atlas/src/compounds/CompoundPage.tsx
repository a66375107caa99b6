import { bondTypeLabels, classLabels, type Compound, compounds, findCompound } from "@elementapi/chemistry/compounds"
import { stateLabels } from "@elementapi/chemistry/elements"
import { geometryOf } from "@elementapi/chemistry/geometry"
import { compoundSources } from "@elementapi/chemistry/sources"
import { Link, Navigate, useParams } from "react-router"
import { compoundAddress, elementAddress } from "../catalogue/addresses.ts"
import { CompoundLinks } from "../catalogue/CompoundLinks.tsx"
import { Drawing } from "../catalogue/Drawing.tsx"
import { withElements } from "../catalogue/elements.ts"
import { Meter } from "../catalogue/Meter.tsx"
import { property } from "../catalogue/properties.ts"
import { Sources } from "../catalogue/Sources.tsx"
import { Suggestions } from "../catalogue/Suggestions.tsx"
import { Tile } from "../catalogue/Tile.tsx"
import { useValues } from "../catalogue/useValues.ts"
import { DataTable, Facts, Formula, Page, Section, useLanguage, useNumber, useTexts } from "../ui/index.ts"
import { Model } from "./Model.tsx"
import { texts } from "./texts.ts"
import "./compounds.css"

const Composition = ({ compound }: { readonly compound: Compound }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const percent = new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })
  const number = useNumber()
  return (
    <Section title={t.composition}>
      <DataTable
        caption={t.composition}
        rows={withElements(compound.composition)}
        rowKey={({ symbol }) => symbol}
        columns={[
          {
            header: t.element,
            cell: ({ element }) => (
              <Link className="component" to={elementAddress(element.symbol)}>
                <Tile element={element} />
                {element.names[language]}
              </Link>
            ),
          },
          { header: t.atoms, numeric: true, cell: ({ count }) => number(count) },
          {
            header: t.massShare,
            numeric: true,
            cell: ({ massPercent }) => (
              <>
                {percent.format(massPercent)}
                <Meter share={massPercent / 100} />
              </>
            ),
          },
        ]}
      />
    </Section>
  )
}

const KeyFacts = ({ compound }: { readonly compound: Compound }) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const number = useNumber()
  const { temperature } = useValues()
  return (
    <Section title={t.facts}>
      <Facts
        facts={[
          [t.molarMass, `${number(compound.molarMass)} g/mol`],
          [t.bond, bondTypeLabels[compound.bondType][language]],
          [t.state, compound.state ? stateLabels[compound.state][language] : t.inSolution],
          [property.melting.label[language], temperature(compound.meltingPointK)],
          [property.boiling.label[language], temperature(compound.boilingPointK)],
          [t.aliases, compound.aliases[language].join(", ") || "—"],
          [t.cas, compound.cas],
          ["PubChem CID", compound.pubchemCid],
          ["InChIKey", <code key="key">{compound.inchiKey}</code>],
        ]}
      />
    </Section>
  )
}

export default function CompoundPage() {
  const t = useTexts(texts)
  const language = useLanguage()
  const { compound: key = "" } = useParams()
  const found = findCompound(key)
  if (!found.ok) {
    const meant = compounds.filter(({ slug }) => found.error.suggestions.includes(slug))
    return (
      <Suggestions links={meant.map(({ slug, names }) => ({ to: compoundAddress(slug), label: names[language] }))} />
    )
  }
  const compound = found.value
  const { slug, bondType, safety, pointSources } = compound
  if (key !== slug) return <Navigate to={compoundAddress(slug)} replace />

  const name = compound.names[language]
  const geometry = geometryOf(slug)
  const isomers = compounds.filter((other) => other !== compound && other.hillFormula === compound.hillFormula)
  const plate = { covalent: t.structure, ionic: t.formulaUnit, "network-covalent": t.network }[bondType]
  return (
    <Page
      title={name}
      description={compound.summary[language]}
      eyebrow={
        <>
          <Link to="/compounds">{t.title}</Link> ·{" "}
          <Link to={`/compounds?class=${compound.class}`}>{classLabels[compound.class][language]}</Link>
        </>
      }
      actions={
        <p className="compound-formula">
          <Formula>{compound.formula}</Formula>
        </p>
      }
    >
      <div className="columns">
        <figure className="card plate">
          <div className="plate-head">
            <h2 className="label">{plate}</h2>
          </div>
          <Drawing slug={slug} zoom={1.8} label={t.structureOf(name)} />
          {bondType !== "covalent" && (
            <figcaption>{bondType === "ionic" ? t.noIonicModel : t.noNetworkModel}</figcaption>
          )}
        </figure>
        {geometry && <Model key={slug} geometry={geometry} name={name} />}
      </div>
      <div className="columns">
        <KeyFacts compound={compound} />
        <Composition compound={compound} />
      </div>
      <div className="columns">
        <Section title={t.uses}>
          <p className="prose">{compound.uses[language]}</p>
        </Section>
        <Section title={t.safety}>
          <p className="notice" data-tone={safety.hazards.length > 0 ? "warning" : "info"}>
            {safety.note[language]}
          </p>
        </Section>
      </div>
      {isomers.length > 0 && (
        <Section title={t.isomers}>
          <CompoundLinks compounds={isomers} />
        </Section>
      )}
      <Sources
        parts={[
          [t.identifiers, compoundSources.cas],
          [property.melting.label[language], [pointSources.melting]],
          [property.boiling.label[language], [pointSources.boiling]],
          [t.structure, compoundSources.drawing],
          [t.model, [geometry && (geometry.method === "vsepr" ? "computed" : "openchemlib")]],
          [t.prose, compoundSources.summary],
        ]}
      />
    </Page>
  )
}
