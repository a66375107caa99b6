import { type Note, type Rejection, toUnicode } from "@elementapi/chemistry/formula"
import type { ComponentProps } from "react"
import { Button, Formula, Rich, TextField, useLanguage, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"
import "./lab.css"

/** A phone must not capitalize or correct what is typed: `Co` and `CO` differ. */
export const verbatim = { autoCapitalize: "off", autoComplete: "off", autoCorrect: "off", spellCheck: false } as const

/** Formulas or equations to take with one click. */
export const Offers = (props: {
  readonly label: string
  readonly offers: ReadonlyArray<string>
  readonly onPick: (offer: string) => void
}) =>
  props.offers.length > 0 && (
    <div className="row lab-offers" role="group" aria-label={props.label}>
      <span className="muted small">{props.label}</span>
      {props.offers.map((offer) => (
        <Button key={offer} small onClick={() => props.onPick(offer)}>
          <Formula>{offer}</Formula>
        </Button>
      ))}
    </div>
  )

/** They make way for the answer once something else is typed. */
export const Examples = (props: {
  readonly text: string
  readonly examples: ReadonlyArray<string>
  readonly onPick: (example: string) => void
}) => {
  const t = useTexts(texts)
  const isWanted = props.text === "" || props.examples.includes(props.text)
  return isWanted && <Offers label={t.examples} offers={props.examples} onPick={props.onPick} />
}

const contextLength = 16

/** A field for a formula or an equation, which says how the text was read, or where it could not be. */
export const NotationField = ({
  value,
  rejection,
  notes = [],
  hint,
  ...field
}: Omit<ComponentProps<typeof TextField>, "error"> & {
  readonly value: string
  readonly rejection: Rejection | null
  readonly notes?: ReadonlyArray<Note>
}) => {
  const language = useLanguage()
  const fault = value.trim() === "" ? null : rejection
  const at = fault?.position ?? value.length
  const said = [...new Set(notes.map(({ message }) => message[language]))].join(" ")
  const error = fault && (
    <>
      {fault.message[language]}{" "}
      {at < value.length && (
        <code className="lab-fault" aria-hidden="true">
          {value.slice(Math.max(0, at - contextLength), at)}
          <mark>{value.charAt(at)}</mark>
          {value.slice(at + 1, at + contextLength)}
        </code>
      )}
    </>
  )
  return (
    <div className="lab-notation">
      <TextField
        {...verbatim}
        {...field}
        value={value}
        hint={said ? <Rich>{toUnicode(said)}</Rich> : hint}
        error={error}
      />
    </div>
  )
}
