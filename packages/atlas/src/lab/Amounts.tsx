import type { Quantity, Stoichiometry } from "@elementapi/chemistry/equation"
import { toUnicode } from "@elementapi/chemistry/formula"
import { Choice, DataTable, Formula, Notice, TextField, useLanguage, useNumber, useTexts } from "../ui/index.ts"
import { type AmountsInput, withAmount, workOut } from "./quantities.ts"
import { Equation } from "./Equation.tsx"
import { verbatim } from "./NotationField.tsx"
import { texts } from "./texts.ts"

const Outcome = ({ run }: { readonly run: Stoichiometry }) => {
  const t = useTexts(texts).amounts
  const number = useNumber()
  const quantity = ({ grams, moles }: Quantity) => (
    <span className="lab-quantity">
      <strong>{number(grams, 5)} g</strong> <span className="muted">{number(moles, 5)} mol</span>
    </span>
  )
  return (
    <div className="stack">
      <DataTable
        caption={t.result}
        rows={run.terms}
        rowKey={(_, index) => index}
        columns={[
          {
            header: t.substance,
            cell: ({ formula, side }) => (
              <>
                <Formula>{formula}</Formula>{" "}
                {side === "reactant" && run.limiting.includes(formula) && <span className="badge">{t.limiting}</span>}
              </>
            ),
          },
          { header: t.reacted, numeric: true, cell: ({ reacted }) => quantity(reacted) },
          { header: t.left, numeric: true, cell: ({ leftover }) => (leftover === null ? "–" : quantity(leftover)) },
        ]}
      />
      <p className="muted small">{t.caveat}</p>
    </div>
  )
}

/** The amounts of an equation's substances, and what comes of them. */
export const Amounts = (props: { readonly input: AmountsInput; readonly onChange: (input: AmountsInput) => void }) => {
  const { amounts: t, waiting } = useTexts(texts)
  const language = useLanguage()
  const number = useNumber()
  const { input, onChange } = props
  const { read, fields, run } = workOut(input)
  if (!read.ok) return <p className="empty">{waiting}</p>
  const result = read.value
  if (result.status !== "balanced" && fields.length === 0)
    return <Notice tone="warning">{result.reason[language]}</Notice>
  const coefficients =
    result.coefficients ??
    result.terms.map(({ given }) => (given === null ? 1 : number(given.numerator / given.denominator)))
  return (
    <div className="stack lab-tool">
      <div className="card">
        <Equation terms={result.terms} coefficients={coefficients} />
      </div>
      <div className="columns">
        <div className="stack">
          {(["reactant", "product"] as const).map((side) => (
            <fieldset key={side} className="lab-amounts">
              <legend>{t[side]}</legend>
              {fields.map(
                ({ term, text, amount }, index) =>
                  term.side === side && (
                    <TextField
                      {...verbatim}
                      key={index}
                      label={toUnicode(term.text)}
                      placeholder={input.unit}
                      maxLength={40}
                      value={text}
                      error={amount?.ok === false && amount.error.message[language]}
                      onChange={(typed) => onChange({ ...input, given: withAmount(input.given, term.text, typed) })}
                    />
                  ),
              )}
            </fieldset>
          ))}
          <Choice
            label={t.unit}
            value={input.unit}
            options={[
              { value: "g", label: "gram" },
              { value: "mol", label: "mol" },
            ]}
            onChange={(unit) => onChange({ ...input, unit })}
          />
        </div>
        <div aria-live="polite">
          {run === null ? (
            <p className="empty">{t.prompt}</p>
          ) : run.ok ? (
            <Outcome run={run.value} />
          ) : (
            <Notice tone="warning">{run.error.message[language]}</Notice>
          )}
        </div>
      </div>
    </div>
  )
}
