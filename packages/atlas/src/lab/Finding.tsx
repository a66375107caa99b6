import { classLabels, type Compound } from "@elementapi/chemistry/compounds"
import { useState } from "react"
import { Link } from "react-router"
import { compoundAddress } from "../catalogue/addresses.ts"
import { Drawing } from "../catalogue/Drawing.tsx"
import { zeroCelsius } from "../catalogue/useValues.ts"
import { Formula, Notice, Rich, useLanguage, useNumber, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

export const Finding = ({ compound, isNew }: { readonly compound: Compound; readonly isNew: boolean }) => {
  const t = useTexts(texts).bench
  const language = useLanguage()
  const number = useNumber()
  const { slug, names, formula, summary, boilingPointK, molarMass } = compound
  return (
    <article className="card lab-finding">
      <Drawing slug={slug} zoom={1.2} />
      <div className="stack">
        <p>
          <span className="badge" data-tone={isNew ? "success" : undefined}>
            {isNew ? t.fresh : t.known}
          </span>
        </p>
        <p className="lab-name">
          <Link to={compoundAddress(slug)}>{names[language]}</Link> <Formula>{formula}</Formula>
        </p>
        <p>
          <Rich>{summary[language]}</Rich>
        </p>
        <p className="muted small">
          {classLabels[compound.class][language]} · {number(molarMass, 5)} g/mol
          {boilingPointK !== null && ` · ${t.boils} ${number(Math.round(boilingPointK - zeroCelsius) + 0)}\u00a0°C`}
        </p>
      </div>
    </article>
  )
}

/** Isomers are discovered by picking a named one's structure from among them. */
export const Isomers = (props: { readonly isomers: ReadonlyArray<Compound>; readonly onTold: () => void }) => {
  const t = useTexts(texts).bench
  const language = useLanguage()
  const [mistaken, setMistaken] = useState<Compound>()
  const [wanted] = props.isomers
  if (wanted === undefined) return null
  return (
    <div className="card stack">
      <p>{t.isomers(props.isomers.length)}</p>
      <p className="lab-name">{t.which(wanted.names[language])}</p>
      <p className="muted small">
        {classLabels[wanted.class][language]} · <Rich>{wanted.summary[language]}</Rich>
      </p>
      <div className="lab-isomers">
        {props.isomers
          .toSorted((a, b) => (a.inchiKey < b.inchiKey ? -1 : 1))
          .map((isomer, index) => (
            <button
              key={isomer.slug}
              type="button"
              onClick={() => (isomer === wanted ? props.onTold() : setMistaken(isomer))}
            >
              <Drawing slug={isomer.slug} zoom={1.2} />
              {t.structure(index + 1)}
              <span className="visually-hidden">, SMILES {isomer.smiles}</span>
            </button>
          ))}
      </div>
      {mistaken && <Notice tone="warning">{t.notThat(mistaken.names[language])}</Notice>}
    </div>
  )
}
