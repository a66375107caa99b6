import type { Balance, Term } from "@elementapi/chemistry/equation"
import type { Result } from "@elementapi/chemistry/formula"
import { Fragment } from "react"
import { Formula, useTexts } from "../ui/index.ts"
import { Examples, NotationField } from "./NotationField.tsx"
import { texts } from "./texts.ts"

/** An equation whose coefficients stand out, and which breaks only between its terms. */
export const Equation = ({
  terms,
  coefficients,
}: {
  readonly terms: ReadonlyArray<Term>
  readonly coefficients: ReadonlyArray<number | string>
}) => (
  <p className="lab-equation">
    {terms.map(({ text, side, stateLabel }, index) => (
      <Fragment key={index}>
        {index > 0 && (terms[index - 1]?.side === side ? " + " : " → ")}
        <span>
          {String(coefficients[index]) !== "1" && <b>{coefficients[index]}</b>}
          <Formula>{text}</Formula>
          {stateLabel !== null && <small>({stateLabel})</small>}
        </span>
      </Fragment>
    ))}
  </p>
)

export const EquationField = (props: {
  readonly text: string
  readonly read: Result<Balance>
  readonly onChange: (text: string) => void
  readonly examples: ReadonlyArray<string>
}) => {
  const t = useTexts(texts)
  const { read } = props
  return (
    <div className="stack lab-entry">
      <NotationField
        label={t.equation}
        hint={t.equationHint}
        value={props.text}
        onChange={props.onChange}
        rejection={read.ok ? null : read.error}
        notes={read.ok ? read.value.terms.flatMap(({ notes }) => notes) : []}
      />
      <Examples text={props.text} examples={props.examples} onPick={props.onChange} />
    </div>
  )
}
