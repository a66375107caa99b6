import { compounds } from "@elementapi/chemistry/compounds"
import { analyzeFormula, type FormulaAnalysis } from "@elementapi/chemistry/formula"
import { useState } from "react"
import { Link } from "react-router"
import { compoundAddress, elementAddress } from "../catalogue/addresses.ts"
import { withElements } from "../catalogue/elements.ts"
import { DataTable, Formula, Rich, TextField, useLanguage, useNumber, useTexts } from "../ui/index.ts"
import { readAmount } from "./quantities.ts"
import { Examples, NotationField, Offers, verbatim } from "./NotationField.tsx"
import { offersFor } from "./readings.ts"
import { texts } from "./texts.ts"

const avogadro = 6.02214076e23

const Converter = ({ molarMass }: { readonly molarMass: number }) => {
  const t = useTexts(texts).mass
  const language = useLanguage()
  const number = useNumber()
  const [text, setText] = useState("")
  const amount = text.trim() === "" ? null : readAmount(text, "g")
  const moles = amount?.ok ? amount.value.value / (amount.value.unit === "g" ? molarMass : 1) : null
  return (
    <div className="stack lab-converter">
      <TextField
        {...verbatim}
        label={t.amount}
        placeholder={t.amountHint}
        maxLength={40}
        value={text}
        onChange={setText}
        error={amount?.ok === false && amount.error.message[language]}
      />
      <p role="status" className="numeric">
        {moles !== null && (
          <Rich>{`${number(moles * molarMass, 5)} g = ${number(moles, 5)} mol = ${number(moles * avogadro, 4)} ${t.particles}`}</Rich>
        )}
      </p>
    </div>
  )
}

const Analysis = ({ formula }: { readonly formula: FormulaAnalysis }) => {
  const t = useTexts(texts).mass
  const language = useLanguage()
  const number = useNumber()
  const rows = withElements(formula.composition)
  const matches = compounds.filter(({ hillFormula }) => hillFormula === formula.hillFormula && formula.charge === 0)
  return (
    <div className="columns">
      <div className="stack card">
        <p role="status" className="lab-answer">
          <Formula>{formula.text}</Formula>{" "}
          <strong className="numeric">
            {number(formula.molarMass)} <small>g/mol</small>
          </strong>
        </p>
        {matches.length > 0 && (
          <p className="row small">
            <span className="muted">{t.inAtlas}</span>
            {matches.map(({ slug, names }) => (
              <Link key={slug} to={compoundAddress(slug)}>
                {names[language]}
              </Link>
            ))}
          </p>
        )}
        <Converter molarMass={formula.molarMass} />
      </div>
      <div className="stack">
        <DataTable
          caption={t.composition}
          rows={rows}
          rowKey={({ symbol }) => symbol}
          columns={[
            {
              header: t.element,
              cell: ({ element }) => <Link to={elementAddress(element.symbol)}>{element.names[language]}</Link>,
            },
            {
              header: t.working,
              numeric: true,
              cell: ({ count, element }) => `${number(count, 7)} × ${number(element.atomicMass)}`,
            },
            { header: "g/mol", numeric: true, cell: ({ massGMol }) => number(massGMol) },
            { header: t.share, numeric: true, cell: ({ massPercent }) => number(massPercent, 4) },
          ]}
        />
        <div className="lab-shares" aria-hidden="true">
          {rows.map(({ symbol, massPercent }) => (
            <span key={symbol} style={{ flexGrow: massPercent }}>
              {massPercent > 7 && symbol}
            </span>
          ))}
        </div>
        {rows.some(({ element }) => !element.hasStandardAtomicWeight) && <p className="muted small">{t.unsure}</p>}
      </div>
    </div>
  )
}

export const Mass = (props: {
  readonly text: string
  readonly onChange: (text: string) => void
  readonly examples?: ReadonlyArray<string>
}) => {
  const t = useTexts(texts)
  const { text, onChange, examples = [] } = props
  const read = analyzeFormula(text)
  return (
    <div className="stack lab-tool">
      <div className="stack lab-entry">
        <NotationField
          label={t.formula}
          hint={t.mass.hint}
          value={text}
          onChange={onChange}
          rejection={read.ok ? null : read.error}
          notes={read.ok ? read.value.notes : []}
        />
        <Offers label={t.didYouMean} offers={offersFor(text, read)} onPick={onChange} />
        <Examples text={text} examples={examples} onPick={onChange} />
      </div>
      {read.ok ? <Analysis formula={read.value} /> : <p className="empty">{t.waiting}</p>}
    </div>
  )
}
