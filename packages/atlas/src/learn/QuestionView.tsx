import { type FormEvent, useId, useState } from "react"
import { verbatim } from "../lab/NotationField.tsx"
import { Button, Notice, Rich, TextField, useLanguage, useTexts } from "../ui/index.ts"
import { markNumber, optionsOf } from "./marking.ts"
import { record, useNotebook } from "./notebook/index.ts"
import { localize, type Question } from "./route.ts"
import { texts } from "./texts.ts"

/** A question can always be answered again, for revision. `entry` is its key in the notebook. */
export const QuestionView = (props: {
  readonly question: Question
  readonly place: number
  readonly entry: string
}) => {
  const t = useTexts(texts)
  const language = useLanguage()
  const id = useId()
  const { question, entry } = props
  const isSolved = entry in useNotebook().entries
  const [given, setGiven] = useState("")
  const [stage, setStage] = useState<"open" | "checked" | "explained">("open")

  const options = "right" in question ? optionsOf(question) : []
  const chosen = options.find(({ text }) => text.en === given)
  const marked = "answer" in question ? markNumber(question, given) : null
  const isRight = chosen?.isRight ?? (marked?.ok ? marked.value : undefined)

  const change = (value: string) => {
    setGiven(value)
    setStage("open")
  }
  const check = (event: FormEvent) => {
    event.preventDefault()
    setStage("checked")
    if (isRight) record({ [entry]: 1 })
  }

  return (
    <form className="card stack learn-question" aria-labelledby={`${id}-place`} onSubmit={check}>
      <p className="row">
        <span id={`${id}-place`} className="eyebrow">
          {t.question(props.place)}
        </span>
        {isSolved && (
          <span className="badge" data-tone="success">
            {t.answered}
          </span>
        )}
      </p>
      <fieldset className="stack">
        <legend className="prose">
          <Rich>{question.ask[language]}</Rich>
        </legend>
        {"answer" in question ? (
          <TextField
            {...verbatim}
            label={question.unit === undefined ? t.answer : `${t.answer} (${question.unit})`}
            maxLength={40}
            value={given}
            onChange={change}
            error={stage !== "open" && marked?.ok === false && marked.error.message[language]}
          />
        ) : (
          options.map(({ text }) => (
            <label key={text.en} className="learn-option">
              <input type="radio" name={id} checked={text.en === given} onChange={() => change(text.en)} />
              <span>
                <Rich>{text[language]}</Rich>
              </span>
            </label>
          ))
        )}
      </fieldset>
      <div className="row">
        <Button type="submit">{t.check}</Button>
        {stage !== "open" && isRight === false && (
          <Button
            variant="quiet"
            aria-expanded={stage === "explained"}
            onClick={() => setStage(stage === "explained" ? "checked" : "explained")}
          >
            {t.explain}
          </Button>
        )}
      </div>
      {stage !== "open" && isRight === undefined && marked === null && <Notice>{t.choose}</Notice>}
      {stage !== "open" && isRight !== undefined && (
        <Notice tone={isRight ? "success" : "warning"}>
          <strong>{isRight ? t.right : t.wrong}</strong>
          {stage === "explained" && "right" in question && (
            <p>
              {t.solution} <Rich>{localize(question.right)[language]}</Rich>
            </p>
          )}
          {(isRight || stage === "explained") && (
            <p>
              <Rich>{question.why[language]}</Rich>
            </p>
          )}
        </Notice>
      )}
    </form>
  )
}
